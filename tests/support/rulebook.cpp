#include "support/rulebook.h"

#include <cmath>
#include <map>
#include <set>

namespace nonet::test {

namespace {

bool holdsBetween(Relation relation, Digit a, Digit b)
{
    const std::array truths{a < b, std::abs(a - b) == 1, std::max(a, b) == 2 * std::min(a, b), a + b == 5, a + b == 10};
    return truths.at(static_cast<int>(relation));
}

} // namespace

std::shared_ptr<const Rulebook> Rulebook::of(const Puzzle& puzzle)
{
    static Puzzle latest;
    static auto book = std::make_shared<const Rulebook>(latest);
    if (&puzzle.constraints() != &latest.constraints()) {
        latest = puzzle;
        book = std::make_shared<const Rulebook>(puzzle);
    }
    return book;
}

Rulebook::Rulebook(const Puzzle& puzzle) : size_(puzzle.ruleset().layout.size)
{
    addHouses(puzzle.ruleset().layout, puzzle.ruleset().all<Regions>());
    const Overloaded add{
        [](const Regions&) {},
        [&](const Cage& cage) {
            addGroup(cage.cells);
            if (cage.sum != 0) {
                conditions_.push_back(
                    {cage.cells, [cage](const Grid& grid) { return grid.sumIn(cage.cells) == cage.sum; }});
            }
        },
        [&](const ExtraHouse& house) { addHouse(house.cells); },
        [&](const Diagonal& diagonal) { addDiagonals(puzzle.ruleset().layout, diagonal.rises); },
        [&](const AntiChess& chess) { addChessMoves(1, chess.piece == AntiChess::Piece::Knight ? 2 : 1); },
        [&](const Parity& parity) {
            conditions_.push_back({{parity.cell}, [parity](const Grid& grid) {
                                       return grid[parity.cell] % 2 == (parity.isOdd ? 1 : 0);
                                   }});
        },
        [&](const EdgeMark& mark) {
            addPair(mark.ends[0], mark.ends[1], [mark](Digit a, Digit b) { return holdsBetween(mark.relation, a, b); });
        },
        [&](const Unmarked& unmarked) {
            for (const Relation relation : unmarked.relations) {
                addUnmarked(puzzle.ruleset(), relation);
            }
        },
        [&](const Thermometer& thermometer) { addThermometer(thermometer.cells); },
        [&](const Arrow& arrow) { addArrow(arrow); },
    };
    for (const Rule& rule : puzzle.ruleset().rules) {
        std::visit(add, rule);
    }
}

void Rulebook::addHouses(const Layout& layout, const std::vector<Regions>& regions)
{
    std::set<Place> places;
    for (const Place corner : layout.grids) {
        for (int index = 0; index < size_ * size_; ++index) {
            places.insert({corner.row + index / size_, corner.column + index % size_});
        }
    }
    int height = static_cast<int>(std::sqrt(size_));
    while (size_ % height != 0) {
        --height;
    }

    std::map<std::array<int, 3>, CellSet> houses;
    Cell cell = 0;
    for (const auto [row, column] : places) {
        cells_.insert(cell);
        places_.push_back({row, column});
        for (int grid = 0; grid < std::ssize(layout.grids); ++grid) {
            const int down = row - layout.grids[grid].row;
            const int right = column - layout.grids[grid].column;
            if (std::min(down, right) >= 0 && std::max(down, right) < size_) {
                houses[{0, grid, down}].insert(cell);
                houses[{1, grid, right}].insert(cell);
            }
        }
        houses[regions.empty() ? std::array{2, row / height, column / (size_ / height)}
                               : std::array{2, regions.front().labels[cell], 0}]
            .insert(cell);
        ++cell;
    }
    for (const auto& [key, cells] : houses) {
        addHouse(cells);
    }
}

void Rulebook::forEachTwo(const std::function<void(Cell, Cell, int, int)>& visit) const
{
    for (Cell a = 0; a < std::ssize(places_); ++a) {
        for (Cell b = a + 1; b < std::ssize(places_); ++b) {
            visit(a, b, places_[b].row - places_[a].row, std::abs(places_[b].column - places_[a].column));
        }
    }
}

void Rulebook::addDiagonals(const Layout& layout, bool rises)
{
    for (const Place corner : layout.grids) {
        addHouse(filtered(cells_, [&](Cell cell) {
            const int down = places_[cell].row - corner.row;
            const int right = places_[cell].column - corner.column;
            return down >= 0 && down < size_ && (rises ? down + right == size_ - 1 : down == right);
        }));
    }
}

void Rulebook::addChessMoves(int shortLeg, int longLeg)
{
    forEachTwo([&](Cell a, Cell b, int rows, int columns) {
        if (std::min(rows, columns) == shortLeg && std::max(rows, columns) == longLeg) {
            addGroup({a, b});
        }
    });
}

void Rulebook::addPair(Cell a, Cell b, const std::function<bool(Digit, Digit)>& holds)
{
    conditions_.push_back({{a, b}, [=](const Grid& grid) { return holds(grid[a], grid[b]); }});
}

void Rulebook::addUnmarked(const Ruleset& ruleset, Relation relation)
{
    const std::vector<EdgeMark> marks = ruleset.all<EdgeMark>();
    const auto isLetter = [](Relation each) { return each == Relation::SumFive || each == Relation::SumTen; };
    forEachTwo([&](Cell a, Cell b, int rows, int columns) {
        const auto excuses = [&](const EdgeMark& mark) {
            return mark.relation != Relation::Less && isLetter(mark.relation) == isLetter(relation) &&
                   mark.cells() == CellSet{a, b};
        };
        if (rows + columns == 1 && std::ranges::none_of(marks, excuses)) {
            addPair(a, b, [relation](Digit x, Digit y) { return !holdsBetween(relation, x, y); });
        }
    });
}

// Whole digits that rise at every step rise by at least the number of steps.
void Rulebook::addThermometer(const std::vector<Cell>& cells)
{
    for (int low = 0; low < std::ssize(cells); ++low) {
        for (int high = low + 1; high < std::ssize(cells); ++high) {
            addPair(cells[low], cells[high], [steps = high - low](Digit a, Digit b) { return b - a >= steps; });
        }
    }
}

void Rulebook::addArrow(const Arrow& arrow)
{
    conditions_.push_back({cellsOfRule(arrow), [arrow, shaft = cellSetOf(arrow.shaft)](const Grid& grid) {
                               int number = 0;
                               for (const Cell cell : arrow.circle) {
                                   number = 10 * number + grid[cell];
                               }
                               return grid.sumIn(shaft) == number;
                           }});
}

void Rulebook::addHouse(CellSet cells)
{
    houses_.push_back(cells);
    addGroup(cells);
}

void Rulebook::addGroup(CellSet cells)
{
    groups_.push_back(cells);
    for (const Cell cell : cells) {
        peers_[cell] |= cells.without(cell);
    }
}

bool Rulebook::allows(const Grid& digits) const
{
    const CellSet filled = digits.filledCells();
    return std::ranges::all_of(
               groups_, [&](CellSet group) { return digits.digitsIn(group).size() == (group & filled).size(); }) &&
           std::ranges::all_of(conditions_, [&](const Condition& each) {
               return !filled.containsAll(each.cells) || each.holds(digits);
           });
}

int Rulebook::countSolutions(Grid digits, int limit) const
{
    if (!allows(digits)) {
        return 0;
    }
    const auto options = [&](Cell cell) { return DigitSet::lowest(size_) - digits.digitsIn(peers(cell)); };
    const std::vector<Cell> open = digits.cellsWith(0, cells_).toVector();
    if (open.empty()) {
        return 1;
    }
    const Cell cell = std::ranges::min(open, {}, [&](Cell each) { return options(each).size(); });
    int count = 0;
    for (const Digit digit : options(cell)) {
        digits.set(cell, digit);
        count += count < limit ? countSolutions(digits, limit - count) : 0;
    }
    return count;
}

} // namespace nonet::test
