// If four corners that are not givens held only two digits, swapping them would give a second solution.

#include "core/logic/techniques/finders.h"
#include "core/logic/techniques/pigeonholes.h"

namespace nonet::NONET_WIDTH {
namespace {

/// Calls visit(inRow, inColumn, opposite) for the rectangles at `corner` that have two corners in its region.
template <typename Visit>
void forEachRectangleAt(const Position& position, Cell corner, CellSet sides, CellSet opposites, const Visit& visit)
{
    const Geometry& geometry = position.geometry();
    const CellSet region = geometry.cellsOf(geometry.houseOf(corner, HouseKind::Region));
    for (const HouseId rowHouse : geometry.housesOf(corner) & geometry.houses(HouseKind::Row)) {
        const HouseId columnHouse =
            (geometry.housesOf(corner) & geometry.houses(HouseKind::Column, geometry.house(rowHouse).grid)).first();
        const CellSet column = (sides & geometry.cellsOf(columnHouse)).without(corner);
        for (const Cell inRow : (sides & geometry.cellsOf(rowHouse)).without(corner)) {
            for (const Cell inColumn : region.contains(inRow) ? column : column& region) {
                const Cell opposite = geometry.cellAt(geometry.rowOf(inColumn), geometry.columnOf(inRow));
                if (opposites.contains(opposite)) {
                    visit(inRow, inColumn, opposite);
                }
            }
        }
    }
}

/// The floor is the corners with no other candidate than the two digits; the roof is the rest.
class Rectangle {
public:
    Rectangle(const Position& position, CellSet corners, DigitSet digits, CellSet roof, StepSink& sink)
        : position_(position), geometry_(position.geometry()), sink_(sink), corners_(corners), digits_(digits),
          roof_(roof), roofHouses_(roof.isPair() ? geometry_.housesHolding(roof) : HouseSet())
    {}

    // A lone roof cell must be something else.
    void findType1() const
    {
        if (roof_.isSingle()) {
            sink_.eliminate(position_.candidatesAmong(roof_, digits_), RectangleEvidence{corners_, digits_});
        }
    }

    // If the roof has one other candidate, some roof cell takes it. Type 2 has its roof in line, type 5 has not.
    void findExtraDigit(bool inLine) const
    {
        if (const DigitSet extra = extras(); extra.isSingle() && !roof_.isSingle() && roofHouses_.any() == inLine) {
            sink_.eliminate(position_.candidatesAmong(position_.placesSeeing(extra.first(), roof_), extra),
                            RectangleEvidence{corners_, digits_});
        }
    }

    // The roof's other candidates act as one cell, which may complete a naked subset.
    void findType3() const
    {
        constexpr int kLargestSubset = 4;
        const DigitSet extra = extras();
        if (extra.isSingle()) {
            return;
        }
        for (const HouseId house : roofHouses_) {
            const CellSet others = (geometry_.cellsOf(house) & position_.openCells()) - roof_;
            for (int size = extra.size(); size <= kLargestSubset + 1 && size <= others.size(); ++size) {
                Pigeonholes<CellSet, DigitSet> groups(size - 1, size);
                for (const Cell cell : others) {
                    groups.add(cell, position_.candidates(cell) | extra);
                }
                groups.forEachGroup([&](CellSet partners, DigitSet digits) {
                    sink_.eliminate(position_.candidatesAmong(others - partners, digits),
                                    RectangleEvidence{corners_, digits_, 0, {house}, partners});
                });
            }
        }
    }

    // One roof cell must be the locked digit, so the other must not be the second digit.
    void findType4() const
    {
        for (const HouseId house : roofHouses_) {
            for (const Digit locked : lockedIn({house})) {
                sink_.eliminate(position_.candidatesAmong(roof_, digits_.without(locked)),
                                RectangleEvidence{corners_, digits_, locked, {house}});
            }
        }
    }

    // The locked digit takes one diagonal. On the roof's, it would leave the floor only the second digit.
    void findType6() const
    {
        if (!roof_.isPair() || roofHouses_.any()) {
            return;
        }
        for (const HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
            const HouseSet lines = geometry_.housesTouching(corners_) & geometry_.houses(kind);
            for (const Digit locked : lockedIn(lines)) {
                sink_.eliminate(position_.candidatesAmong(roof_, {locked}),
                                RectangleEvidence{corners_, digits_, locked, lines});
            }
        }
    }

    // Were the corner opposite a floor cell the second digit, its neighbours would both be the locked one.
    void findHidden(Cell opposite) const
    {
        const HouseSet lines =
            geometry_.housesOf(opposite) & (geometry_.houses(HouseKind::Row) | geometry_.houses(HouseKind::Column));
        for (const Digit locked : lockedIn(lines)) {
            sink_.eliminate(position_.candidatesAmong({opposite}, digits_.without(locked)),
                            RectangleEvidence{corners_, digits_, locked, lines});
        }
    }

private:
    DigitSet extras() const { return position_.candidatesIn(roof_) - digits_; }

    /// Those of the two digits that each of these houses still needs, and can have only in the corners.
    DigitSet lockedIn(HouseSet houses) const
    {
        return filtered(digits_, [&](Digit digit) {
            return filtered(houses, [&](HouseId house) {
                       const CellSet places = position_.places(digit, house);
                       return places.any() && corners_.containsAll(places);
                   }) == houses;
        });
    }

    const Position& position_;
    const Geometry& geometry_;
    StepSink& sink_;
    CellSet corners_;
    DigitSet digits_;
    CellSet roof_;
    HouseSet roofHouses_;
};

void findRectangleType(const Rectangle& rectangle, Technique technique)
{
    switch (technique) {
    case Technique::UniqueRectangle1:
        return rectangle.findType1();
    case Technique::UniqueRectangle3:
        return rectangle.findType3();
    case Technique::UniqueRectangle4:
        return rectangle.findType4();
    case Technique::UniqueRectangle6:
        return rectangle.findType6();
    default:
        return rectangle.findExtraDigit(technique == Technique::UniqueRectangle2);
    }
}

} // namespace

std::vector<DeadlyRectangle> deadlyRectanglesOf(const Position& position)
{
    std::vector<DeadlyRectangle> found;
    const CellSet bivalue = position.bivalueCells();
    for (const Cell corner : bivalue) {
        const DigitSet digits = position.candidates(corner);
        const CellSet withFirst = position.places(digits.first());
        const CellSet withLast = position.placesOfAll(digits.withoutFirst(), position.openCells());
        const CellSet floors = bivalue & withFirst & withLast;
        const auto consider = [&](Cell inRow, Cell inColumn, Cell opposite) {
            const CellSet diagonal{corner, opposite};
            const CellSet sides{inRow, inColumn};
            const CellSet corners = diagonal | sides;
            const bool couldHappen = (withFirst.containsAll(diagonal) && withLast.containsAll(sides)) ||
                                     (withLast.containsAll(diagonal) && withFirst.containsAll(sides));
            if (couldHappen && !floors.containsAll(corners) && position.puzzle().survivesSwap(diagonal, sides)) {
                found.push_back({corner, opposite, corners, corners - floors});
            }
        };
        forEachRectangleAt(position, corner, withFirst | withLast, withFirst | withLast, consider);
    }
    return found;
}

void findUniqueRectangles(Analysis& analysis, StepSink& sink)
{
    const Position& position = analysis.position();
    for (const auto& [corner, opposite, corners, roof] : analysis.rectangles()) {
        const Rectangle rectangle(position, corners, position.candidates(corner), roof, sink);
        if (sink.technique() == Technique::HiddenRectangle) {
            rectangle.findHidden(opposite);
        } else if (corner == (corners - roof).first()) {
            findRectangleType(rectangle, sink.technique());
        }
        if (sink.isDone()) {
            return;
        }
    }
}

// Digits that the player placed could be swapped just as well, so the open corners must not complete the rectangle.
void findAvoidableRectangles(const Position& position, StepSink& sink)
{
    const Grid& digits = position.digits();
    const CellSet placed =
        position.geometry().allCells() - position.openCells() - position.puzzle().givens().filledCells();
    std::array<CellSet, kMaxDigits + 1> placedAs{};
    for (const Cell cell : placed) {
        placedAs[digits[cell]].insert(cell);
    }
    const CellSet withFew = position.cellsWithCount(1) | position.bivalueCells();
    for (const Cell corner : position.openCells()) {
        CellSet opposites;
        for (const Digit digit : position.candidates(corner)) {
            opposites |= placedAs[digit];
        }
        if (opposites.empty()) {
            continue;
        }
        // With an open side, this corner has at most one further candidate, and so has that side.
        forEachRectangleAt(
            position, corner, withFew.contains(corner) ? placed | withFew : placed, opposites,
            [&](Cell inRow, Cell inColumn, Cell opposite) {
                const CellSet sides{inRow, inColumn};
                const Digit own = digits[opposite];
                if (!sides.intersects(placed) || !position.puzzle().survivesSwap({corner, opposite}, sides)) {
                    return;
                }
                const Digit other = digits[(sides & placed).first()];
                const RectangleEvidence evidence{sides | CellSet{corner, opposite}, {own, other}};
                const CellSet open = evidence.corners - placed;
                if (open.isSingle() && digits[inRow] == digits[inColumn]) {
                    sink.eliminate({{corner, own}}, evidence);
                } else if (open.isPair() && corner == open.first() && position.has({open.second(), other})) {
                    const DigitSet extra =
                        position.candidates(corner).without(own) | position.candidates(open.second()).without(other);
                    if (extra.isSingle()) {
                        sink.eliminate(position.candidatesAmong(position.placesSeeing(extra.first(), open), extra),
                                       evidence);
                    }
                }
            });
    }
}

// With two candidates in every cell and two places for every digit in every house, the candidates that a solution does
// not use would be a second one. So the one candidate too many is true. Only houses are sure to survive that exchange.
void findBugPlusOne(const Position& position, StepSink& sink)
{
    const CellSet others = position.openCells() - position.bivalueCells();
    if (!others.isSingle() || position.candidates(others.first()).size() != 3 ||
        !position.puzzle().constraints().areHousesOnly()) {
        return;
    }
    for (const Digit extra : position.candidates(others.first())) {
        const auto breaksPattern = [&](HouseId house) {
            return filtered(position.geometry().allDigits(),
                            [&](Digit digit) {
                                const CellSet places = position.places(digit, house);
                                return places.any() && !(digit == extra ? places - others : places).isPair();
                            })
                .any();
        };
        if (filtered(position.geometry().allHouses(), breaksPattern).empty()) {
            sink.place({others.first(), extra}, BugEvidence{});
        }
    }
}

} // namespace nonet::NONET_WIDTH
