#include "core/model/house_sum.h"

#include <algorithm>

namespace nonet {
namespace {

constexpr int kMostLines = 5;
constexpr int kMostRegions = 4;

std::vector<HouseSet> grownByOneRegion(const Geometry& geometry, const std::vector<HouseSet>& blocks)
{
    std::vector<HouseSet> grown;
    for (const HouseSet block : blocks) {
        const HouseSet around = geometry.housesTouching(geometry.neighbours(geometry.cellsOf(block)));
        for (const House region : around& geometry.houses(HouseKind::Region)) {
            if (std::ranges::find(grown, block.with(region)) == grown.end()) {
                grown.push_back(block.with(region));
            }
        }
    }
    return grown;
}

std::vector<HouseSet> blocksOf(const Geometry& geometry)
{
    std::vector<HouseSet> blocks;
    std::vector<HouseSet> regions;
    for (const House region : geometry.houses(HouseKind::Region)) {
        regions.push_back(HouseSet::of(region));
    }
    for (int count = 1; count <= std::min(kMostLines, geometry.size() - 1); ++count) {
        if (count <= kMostRegions) {
            blocks.insert(blocks.end(), regions.begin(), regions.end());
            regions = count < kMostRegions ? grownByOneRegion(geometry, regions) : std::vector<HouseSet>();
        }
        for (const HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
            for (int first = 0; first + count <= geometry.size(); ++first) {
                blocks.push_back(HouseSet::fromBits(HouseSet::lowest(count).bits() << geometry.house(kind, first)));
            }
        }
    }
    return blocks;
}

} // namespace

std::vector<HouseSum> houseSumsOf(const Geometry& geometry, const std::vector<Cage>& cages)
{
    std::vector<HouseSum> sums;
    if (cages.empty()) {
        return sums;
    }
    for (const HouseSet houses : blocksOf(geometry)) {
        const CellSet area = geometry.cellsOf(houses);
        const auto countingCages = [&](auto isCounted) {
            HouseSum sum{.houses = houses, .total = houses.size() * geometry.houseSum()};
            for (const Cage& cage : cages) {
                if (cage.cells.intersects(area) && isCounted(cage.cells & area, cage.cells - area)) {
                    sum.counted |= cage.cells;
                    sum.total -= cage.sum;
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

} // namespace nonet
