#include "core/model/sum_bounds.h"

#include "core/model/sum_filter.h"

namespace nonet::NONET_WIDTH {
namespace {

/// Each cell takes the first digit that is still free, from its own first on. Whatever their order, the cells end up
/// with the same digits between them.
DigitSet extremeDigits(CellSet group, const Marks& marks, bool fromBelow)
{
    DigitSet available;
    for (const Cell cell : group) {
        available |= marks[cell];
    }
    DigitSet taken;
    for (const Cell cell : group) {
        const DigitSet own = marks[cell];
        if (own.empty()) {
            continue;
        }
        const DigitSet free =
            (available - taken) & (fromBelow ? digitsBetween(own.first(), kMaxDigits) : digitsBetween(1, own.last()));
        if (free.any()) {
            taken.insert(fromBelow ? free.first() : free.last());
        }
    }
    return taken;
}

} // namespace

std::vector<CellSet> groupsOfPeers(const Puzzle& puzzle, CellSet cells)
{
    const Geometry& geometry = puzzle.geometry();
    std::vector<CellSet> groups;
    while (cells.any()) {
        CellSet group;
        for (const HouseId house : geometry.housesTouching(cells)) {
            group = std::ranges::max(group, geometry.cellsOf(house) & cells, {}, &CellSet::size);
        }
        for (const Cell cell : cells - group) {
            if (puzzle.peers(cell).containsAll(group)) {
                group.insert(cell);
            }
        }
        cells -= groups.emplace_back(group);
    }
    return groups;
}

DigitSet leastDigits(CellSet group, const Marks& marks)
{
    return extremeDigits(group, marks, true);
}

DigitSet greatestDigits(CellSet group, const Marks& marks)
{
    return extremeDigits(group, marks, false);
}

bool SumBounds::narrow(Marks& marks, CellSet& changed) const
{
    // How far the terms can fall below the total, and rise above it.
    int below = sum_.total;
    int above = -sum_.total;
    for (const Cell cell : sum_.minus) {
        below -= sum_.weightOf(cell) * marks[cell].last();
        above += sum_.weightOf(cell) * marks[cell].first();
    }
    std::array<std::pair<Digit, Digit>, kMostCellsInASum> innermost{};
    for (std::size_t index = 0; index < groups_.size(); ++index) {
        const DigitSet least = leastDigits(groups_[index], marks);
        const DigitSet greatest = greatestDigits(groups_[index], marks);
        if (std::min(least.size(), greatest.size()) < groups_[index].size()) {
            return false;
        }
        below -= sumOf(least);
        above += sumOf(greatest);
        innermost[index] = {greatest.first(), least.last()};
    }
    if (below < 0 || above < 0) {
        return false;
    }
    bool holds = true;
    for (const Cell cell : sum_.minus) {
        const int weight = -sum_.weightOf(cell);
        holds =
            holds && keepOnly(digitsBetween(marks[cell].last() - below / weight, marks[cell].first() + above / weight),
                              cell, marks, changed);
    }
    // A digit beyond the innermost of its group's extremes costs at least the difference.
    for (std::size_t index = 0; index < groups_.size(); ++index) {
        for (const Cell cell : groups_[index]) {
            holds = holds && keepOnly(digitsBetween(innermost[index].first - above, innermost[index].second + below),
                                      cell, marks, changed);
        }
    }
    return holds;
}

} // namespace nonet::NONET_WIDTH
