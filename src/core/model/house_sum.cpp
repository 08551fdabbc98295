#include "core/model/house_sum.h"

#include <algorithm>

namespace nonet::NONET_WIDTH {
namespace {

constexpr int kMostLines = 5;
constexpr int kMostRegions = 4;

std::vector<HouseSet> grownByOneRegion(const Geometry& geometry, int grid, const std::vector<HouseSet>& blocks)
{
    std::vector<HouseSet> grown;
    for (const HouseSet block : blocks) {
        const HouseSet around = geometry.housesTouching(geometry.neighbours(geometry.cellsOf(block)));
        for (const HouseId region : around& geometry.houses(HouseKind::Region, grid)) {
            if (std::ranges::find(grown, block.with(region)) == grown.end()) {
                grown.push_back(block.with(region));
            }
        }
    }
    return grown;
}

void addBlocksOfGrid(const Geometry& geometry, int grid, std::vector<HouseSet>& blocks)
{
    std::vector<HouseSet> regions;
    for (const HouseId region : geometry.houses(HouseKind::Region, grid)) {
        regions.push_back(HouseSet::of(region));
    }
    for (int count = 1; count <= std::min(kMostLines, geometry.size() - 1); ++count) {
        if (count <= kMostRegions) {
            blocks.insert(blocks.end(), regions.begin(), regions.end());
        }
        if (count < kMostRegions) {
            regions = grownByOneRegion(geometry, grid, regions);
        }
        for (const HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
            for (int first = 0; first + count <= geometry.size(); ++first) {
                blocks.push_back(geometry.lines(kind, grid, first, count));
            }
        }
    }
}

std::vector<HouseSet> blocksOf(const Geometry& geometry)
{
    std::vector<HouseSet> blocks;
    for (int grid = 0; grid < geometry.gridCount(); ++grid) {
        addBlocksOfGrid(geometry, grid, blocks);
    }
    if (geometry.gridCount() > 1) {
        std::ranges::stable_sort(blocks, {}, &HouseSet::size);
    }
    return blocks;
}

} // namespace

std::vector<HouseSum> houseSumsOf(const Geometry& geometry, const std::vector<Sum>& cages)
{
    std::vector<HouseSum> sums;
    if (std::ranges::none_of(cages, &Sum::isGroup)) {
        return sums;
    }
    for (const HouseSet houses : blocksOf(geometry)) {
        const CellSet area = geometry.cellsOf(houses);
        const auto countingCages = [&](auto isCounted) {
            HouseSum sum{.houses = houses, .total = houses.size() * geometry.houseSum()};
            for (const Sum& cage : cages) {
                if (cage.cells.intersects(area) && cage.isGroup && !cage.cells.intersects(sum.counted) &&
                    isCounted(cage.cells & area, cage.cells - area)) {
                    sum.counted |= cage.cells;
                    sum.total -= cage.total;
                }
            }
            sum.innies = area - sum.counted;
            sum.outies = sum.counted - area;
            return sum;
        };
        const HouseSum inside = countingCages([](CellSet, CellSet out) { return out.empty(); });
        const HouseSum touching = countingCages([](CellSet, CellSet) { return true; });
        const HouseSum mostlyInside = countingCages([](CellSet in, CellSet out) { return in.size() > out.size(); });
        if (inside.innies.any() && inside.counted.any()) {
            sums.push_back(inside);
        }
        if (touching.counted != inside.counted) {
            sums.push_back(touching);
        }
        if (mostlyInside.counted != inside.counted && mostlyInside.counted != touching.counted) {
            sums.push_back(mostlyInside);
        }
    }
    return sums;
}

} // namespace nonet::NONET_WIDTH
