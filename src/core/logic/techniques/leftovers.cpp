#include "core/logic/techniques/finders.h"

#include <algorithm>
#include <span>

namespace nonet::NONET_WIDTH {
namespace {

// Beyond this many cells a side, nobody could hold the two lists in mind.
constexpr int kMostLeftovers = 5;

/// The regions that lie most inside these lines, as many as there are lines.
HouseSet regionsBestCovering(const Geometry& geometry, int grid, HouseSet lines)
{
    const CellSet area = geometry.cellsOf(lines);
    std::vector<HouseId> regions = geometry.houses(HouseKind::Region, grid).toVector();
    std::ranges::stable_sort(regions, std::greater(),
                             [&](HouseId region) { return (geometry.cellsOf(region) & area).size(); });
    HouseSet chosen;
    for (const HouseId region : std::span(regions).first(std::min<std::size_t>(lines.size(), regions.size()))) {
        chosen.insert(region);
    }
    return chosen;
}

/// The candidates of one side that the other side rules out.
std::vector<Candidate> mismatches(const Position& position, CellSet side, CellSet other)
{
    const DigitSet possible = position.candidatesIn(other) | position.digits().digitsIn(other);
    const DigitSet missing = position.digits().digitsIn(other) - position.digits().digitsIn(side);
    const CellSet open = side & position.openCells();
    // Digits that the other side already shows may need every open cell of this one.
    const DigitSet allowed = missing.size() == open.size() ? missing : possible;
    return position.candidatesAmong(open, position.geometry().allDigits() - allowed);
}

void findLeftoversInGrid(const Position& position, int grid, StepSink& sink)
{
    const Geometry& geometry = position.geometry();
    for (int count = 1; count < geometry.size() && !sink.isDone(); ++count) {
        for (const HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
            for (int first = 0; first + count <= geometry.size(); ++first) {
                const HouseSet lines = geometry.lines(kind, grid, first, count);
                const HouseSet regions = regionsBestCovering(geometry, grid, lines);
                const CellSet innies = geometry.cellsOf(lines) - geometry.cellsOf(regions);
                const CellSet outies = geometry.cellsOf(regions) - geometry.cellsOf(lines);
                if (regions.size() == count && innies.size() <= kMostLeftovers) {
                    const LeftoversEvidence evidence{lines, regions, innies, outies};
                    sink.eliminate(mismatches(position, innies, outies), evidence);
                    sink.eliminate(mismatches(position, outies, innies), evidence);
                }
            }
        }
    }
}

} // namespace

// Some lines and as many regions hold the same digits. Taking away the cells that they share leaves two sets of
// cells that still hold the same digits.
void findLeftovers(const Position& position, StepSink& sink)
{
    for (int grid = 0; grid < position.geometry().gridCount(); ++grid) {
        findLeftoversInGrid(position, grid, sink);
    }
}

} // namespace nonet::NONET_WIDTH
