#include "core/model/geometry.h"

#include <algorithm>
#include <utility>

namespace nonet {
namespace {

/// Numbers the regions in reading order, so that equal layouts have equal labels.
std::vector<int> inReadingOrder(std::vector<int> labels)
{
    std::array<int, kMaxSize> renamed{};
    int seen = 0;
    for (int& label : labels) {
        if (renamed[label] == 0) {
            renamed[label] = ++seen;
        }
        label = renamed[label] - 1;
    }
    return labels;
}

std::shared_ptr<const Geometry> boxed(int size, int boxHeight)
{
    return std::make_shared<const Geometry>(size, Geometry::boxLabels(size, boxHeight));
}

} // namespace

bool Geometry::isSupportedSize(int size)
{
    return std::ranges::find(kBoardSizes, size) != kBoardSizes.end();
}

std::shared_ptr<const Geometry> Geometry::classic(int size)
{
    assert(isSupportedSize(size));
    static const std::array shapes{boxed(4, 2), boxed(6, 2), boxed(9, 3)};
    return *std::ranges::find(shapes, size, &Geometry::size);
}

std::shared_ptr<const Geometry> Geometry::withRegions(int size, const std::vector<int>& regionOfCell)
{
    auto usual = classic(size);
    if (inReadingOrder(regionOfCell) == usual->regionLabels()) {
        return usual;
    }
    return std::make_shared<const Geometry>(size, regionOfCell);
}

std::vector<int> Geometry::boxLabels(int size, int boxHeight)
{
    const int boxWidth = size / boxHeight;
    std::vector<int> labels;
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            labels.push_back(row / boxHeight * boxHeight + column / boxWidth);
        }
    }
    return labels;
}

Geometry::Geometry(int size, std::vector<int> regionOfCell)
    : size_(size), regionOfCell_(inReadingOrder(std::move(regionOfCell)))
{
    assert(std::ssize(regionOfCell_) == cellCount());
    for (int height = 2; height < size; ++height) {
        hasBoxes_ = hasBoxes_ || (size % height == 0 && regionOfCell_ == boxLabels(size, height));
    }
    for (Cell cell = 0; cell < cellCount(); ++cell) {
        allCells_.insert(cell);
        housesOf_[cell] = {house(HouseKind::Row, rowOf(cell)), house(HouseKind::Column, columnOf(cell)),
                           house(HouseKind::Region, regionOf(cell))};
        for (const House home : housesOf_[cell]) {
            cellsOf_[home].insert(cell);
        }
        if (rowOf(cell) > 0) {
            neighbours_[cell].insert(cell - size);
            neighbours_[cell - size].insert(cell);
        }
        if (columnOf(cell) > 0) {
            neighbours_[cell].insert(cell - 1);
            neighbours_[cell - 1].insert(cell);
        }
    }
    for (const Cell cell : allCells_) {
        peers_[cell] = cellsOf(housesOf_[cell]).without(cell);
    }
    for (const House region : houses(HouseKind::Region)) {
        for (const House line : allHouses() - houses(HouseKind::Region)) {
            const CellSet shared = cellsOf_[region] & cellsOf_[line];
            if (shared.size() >= 2) {
                intersections_.push_back({region, line, shared});
            }
        }
    }
}

HouseSet Geometry::housesHolding(CellSet cells) const
{
    HouseSet common = allHouses();
    for (const Cell cell : cells) {
        common &= housesOf_[cell];
    }
    return common;
}

HouseSet Geometry::housesTouching(CellSet cells) const
{
    HouseSet touched;
    for (const Cell cell : cells) {
        touched |= housesOf_[cell];
    }
    return touched;
}

CellSet Geometry::cellsOf(HouseSet houses) const
{
    CellSet cells;
    for (const House member : houses) {
        cells |= cellsOf_[member];
    }
    return cells;
}

CellSet Geometry::neighbours(CellSet cells) const
{
    CellSet around;
    for (const Cell cell : cells) {
        around |= neighbours_[cell];
    }
    return around - cells;
}

bool Geometry::isConnected(CellSet cells) const
{
    CellSet reached = cells - cells.withoutFirst();
    for (CellSet next = neighbours(reached) & cells; next.any(); next = neighbours(reached) & cells) {
        reached |= next;
    }
    return reached == cells;
}

} // namespace nonet
