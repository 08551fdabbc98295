#include "support/rulebook.h"

#include <cmath>
#include <map>
#include <set>

namespace nonet::test {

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
            conditions_.push_back(
                {cage.cells, [cage](const Grid& grid) { return grid.sumIn(cage.cells) == cage.sum; }});
        },
    };
    for (const Rule& rule : puzzle.ruleset().rules) {
        std::visit(add, rule);
    }
    addConstraintsWithoutRule(puzzle.constraints());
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

void Rulebook::addConstraintsWithoutRule(const Constraints& constraints)
{
    const auto forEachWithoutRule = [](const auto& list, const auto& add) {
        for (const auto& constraint : list) {
            if (constraint.rule == kNoRule) {
                add(constraint);
            }
        }
    };
    forEachWithoutRule(constraints.houses, [&](const House& house) { addHouse(house.cells); });
    forEachWithoutRule(constraints.distincts, [&](const Distinct& distinct) { addGroup(distinct.cells); });
    forEachWithoutRule(constraints.domains, [&](const Domain& domain) {
        for (const Cell cell : domain.cells) {
            conditions_.push_back({{cell}, [=](const Grid& grid) { return domain.digits.contains(grid[cell]); }});
        }
    });
    forEachWithoutRule(constraints.pairs, [&](const Pair& pair) {
        conditions_.push_back({pair.cells(), [=](const Grid& grid) {
                                   return pair.partners[0][grid[pair.ends[0]]].contains(grid[pair.ends[1]]);
                               }});
    });
    forEachWithoutRule(constraints.sums, [&](const Sum& sum) {
        const auto valueOf = [=](const Grid& grid, CellSet side) {
            return grid.sumIn(side) + 9 * grid.sumIn(side & sum.tens);
        };
        conditions_.push_back({sum.cells, [=](const Grid& grid) {
                                   return valueOf(grid, sum.cells - sum.minus) - valueOf(grid, sum.minus) == sum.total;
                               }});
    });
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
