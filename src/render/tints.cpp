#include "render/tints.h"

namespace nonet {
namespace {

std::vector<CellSet> tintedAreas(const Puzzle& puzzle, const Theme& theme)
{
    const Geometry& geometry = puzzle.geometry();
    std::vector<CellSet> areas;
    for (const Cage& cage : puzzle.cages()) {
        if (theme.tintsCages) {
            areas.push_back(cage.cells);
        }
    }
    if (areas.empty() && theme.tintsRegions && !geometry.hasBoxes()) {
        areas.resize(geometry.size());
        for (const Cell cell : geometry.allCells()) {
            areas[geometry.regionOf(cell)].insert(cell);
        }
    }
    return areas;
}

} // namespace

Grid tintsOf(const BoardScene& scene, const Theme& theme)
{
    Grid tints;
    if (scene.usesColours() || scene.concealed) {
        return tints;
    }
    const Geometry& geometry = scene.puzzle.geometry();
    std::array<int, kTintCount + 1> uses{};
    for (const CellSet& area : tintedAreas(scene.puzzle, theme)) {
        // A neighbour's tint costs more than any other, and of the others the rarest is taken.
        std::array<int, kTintCount + 1> costs = uses;
        for (const Cell cell : area) {
            for (const auto& [down, right] : {std::pair(-1, 0), {1, 0}, {0, -1}, {0, 1}}) {
                if (const auto beside =
                        geometry.findCell(geometry.rowOf(cell) + down, geometry.columnOf(cell) + right)) {
                    costs[tints[*beside]] += kMaxCells;
                }
            }
        }
        const auto tint = static_cast<int>(std::min_element(costs.begin() + 1, costs.end()) - costs.begin());
        ++uses[tint];
        for (const Cell cell : area) {
            tints.set(cell, tint);
        }
    }
    return tints;
}

} // namespace nonet
