#include "core/model/constraints.h"

namespace nonet::NONET_WIDTH {
namespace {

/// One overload for each rule.
class Lowering {
public:
    explicit Lowering(const Ruleset& ruleset) : ruleset_(ruleset), size_(ruleset.layout.size) {}

    Constraints run()
    {
        for (rule_ = 0; rule_ < std::ssize(ruleset_.rules); ++rule_) {
            std::visit([this](const auto& rule) { lower(rule); }, ruleset_.rules[rule_]);
        }
        return std::move(into_);
    }

private:
    void lower(const Regions& regions)
    {
        std::ranges::copy(regionHouses(regions, rule_), std::back_inserter(into_.houses));
    }

    void lower(const Cage& cage)
    {
        into_.distincts.push_back({cage.cells, rule_});
        if (cage.sum != 0) {
            into_.sums.push_back(Sum::group(cage.cells, cage.sum, rule_));
        }
    }

    void lower(const ExtraHouse& house) { into_.houses.push_back({.cells = house.cells, .rule = rule_}); }

    void lower(const Diagonal& diagonal)
    {
        const CellMap map(ruleset_.layout);
        for (const Place corner : ruleset_.layout.grids) {
            House& house = into_.houses.emplace_back(House{.rule = rule_});
            for (int index = 0; index < size_; ++index) {
                house.cells.insert(
                    *map.find({corner.row + index, corner.column + (diagonal.rises ? size_ - 1 - index : index)}));
            }
        }
    }

    // A king's straight moves stay within a row or a column, and add nothing.
    void lower(const AntiChess& chess)
    {
        const std::vector<Place> knight{{1, -2}, {1, 2}, {2, -1}, {2, 1}};
        const std::vector<Place> king{{1, -1}, {1, 1}};
        for (const auto [from, to] : cellsApart(chess.piece == AntiChess::Piece::Knight ? knight : king)) {
            into_.distincts.push_back({{from, to}, rule_});
        }
    }

    void lower(const Parity& parity)
    {
        const auto fits = [&](Digit digit) { return (digit % 2 == 1) == parity.isOdd; };
        into_.domains.push_back({{parity.cell}, filtered(DigitSet::lowest(size_), fits), rule_});
    }

    // Neighbours share a line. That they differ is part of their table, since it lets a pair say more.
    void lower(const EdgeMark& mark)
    {
        const auto fit = [&](Digit a, Digit b) { return a != b && areRelated(mark.relation, a, b); };
        into_.pairs.push_back(Pair::where(mark.ends, size_, fit, rule_, Pair::Sign::Mark));
    }

    void lower(const Unmarked& unmarked)
    {
        const auto fit = [&](Digit a, Digit b) {
            return a != b &&
                   filtered(unmarked.relations, [&](Relation each) { return areRelated(each, a, b); }).empty();
        };
        std::vector<std::array<Cell, 2>> bare = cellsApart({{0, 1}, {1, 0}});
        for (const EdgeMark& mark : ruleset_.all<EdgeMark>()) {
            if (unmarked.family().contains(mark.relation)) {
                std::erase(bare, mark.ends);
            }
        }
        Pair pair = Pair::where(bare.empty() ? std::array{0, 1} : bare.front(), size_, fit, rule_, Pair::Sign::NoMark);
        for (const std::array<Cell, 2> ends : bare) {
            pair.ends = ends;
            into_.pairs.push_back(pair);
        }
    }

    // Every two cells, not only neighbours: digits clash, and chains link, across the cells between them.
    void lower(const Thermometer& thermometer)
    {
        const std::vector<Cell>& cells = thermometer.cells;
        for (int gap = 1; gap < std::ssize(cells); ++gap) {
            const auto fit = [gap](Digit lower, Digit higher) { return lower + gap <= higher; };
            for (int index = 0; index + gap < std::ssize(cells); ++index) {
                into_.pairs.push_back(
                    Pair::where({cells[index], cells[index + gap]}, size_, fit, rule_, Pair::Sign::Line));
            }
        }
    }

    void lower(const Arrow& arrow)
    {
        const auto placeFromRight = [&](int place) {
            return place < std::ssize(arrow.circle) ? CellSet::of(arrow.circle.rbegin()[place]) : CellSet();
        };
        const CellSet circle = cellSetOf(arrow.circle);
        into_.sums.push_back({.cells = circle | CellSet(cellSetOf(arrow.shaft)),
                              .minus = circle,
                              .tens = placeFromRight(1),
                              .hundreds = placeFromRight(2),
                              .rule = rule_});
    }

    std::vector<std::array<Cell, 2>> cellsApart(const std::vector<Place>& moves) const
    {
        const CellMap map(ruleset_.layout);
        std::vector<std::array<Cell, 2>> found;
        for (Cell cell = 0; cell < map.count(); ++cell) {
            const Place from = map.placeOf(cell);
            for (const Place move : moves) {
                if (const std::optional<Cell> other = map.find({from.row + move.row, from.column + move.column})) {
                    found.push_back({cell, *other});
                }
            }
        }
        return found;
    }

    const Ruleset& ruleset_;
    int size_;
    int rule_ = 0;
    Constraints into_;
};

} // namespace

Constraints lowered(const Ruleset& ruleset)
{
    return Lowering(ruleset).run();
}

std::vector<House> regionHouses(const Regions& regions, int rule)
{
    std::vector<House> houses(std::ranges::max(regions.labels) + 1, {.kind = HouseKind::Region, .rule = rule});
    for (Cell cell = 0; cell < std::ssize(regions.labels); ++cell) {
        houses[regions.labels[cell]].cells.insert(cell);
    }
    return houses;
}

Pair Pair::where(std::array<Cell, 2> ends, int size, const std::function<bool(Digit, Digit)>& isAllowed, int rule,
                 Sign sign)
{
    assert(ends[0] != ends[1]);
    Pair pair{.ends = ends, .rule = rule, .sign = sign};
    for (const Digit first : DigitSet::lowest(size)) {
        for (const Digit second : DigitSet::lowest(size)) {
            if (isAllowed(first, second)) {
                pair.partners[0][first].insert(second);
                pair.partners[1][second].insert(first);
            }
        }
    }
    return pair;
}

DigitSet Pair::partnersOf(int end, DigitSet digits) const
{
    DigitSet allowed;
    for (const Digit digit : digits) {
        allowed |= partners[end][digit];
    }
    return allowed;
}

} // namespace nonet::NONET_WIDTH
