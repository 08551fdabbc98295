#include "core/model/layout.h"

#include <algorithm>
#include <cassert>

namespace nonet {

bool isSupportedSize(int size)
{
    return std::ranges::count(kBoardSizes, size) > 0;
}

int Layout::extent() const
{
    int furthest = 0;
    for (const Place corner : grids) {
        furthest = std::max({furthest, corner.row, corner.column});
    }
    return furthest + size;
}

bool Layout::isInGrid(Place place, int grid) const
{
    const Place corner = grids[grid];
    return place.row >= corner.row && place.row < corner.row + size && place.column >= corner.column &&
           place.column < corner.column + size;
}

std::vector<Place> Layout::places() const
{
    std::vector<Place> all;
    for (const Place corner : grids) {
        for (int index = 0; index < size * size; ++index) {
            all.push_back({corner.row + index / size, corner.column + index % size});
        }
    }
    if (!isOneGrid()) {
        std::ranges::sort(all);
        all.erase(std::unique(all.begin(), all.end()), all.end());
    }
    return all;
}

int Layout::boxHeight() const
{
    int height = 1;
    for (int divisor = 2; divisor * divisor <= size; ++divisor) {
        height = size % divisor == 0 ? divisor : height;
    }
    return height;
}

std::vector<int> Layout::boxLabels(int height) const
{
    assert(size % height == 0);
    const int side = extent();
    std::vector<int> labels;
    for (const Place place : places()) {
        labels.push_back(place.row / height * side + place.column / (size / height));
    }
    return inReadingOrder(std::move(labels));
}

bool Layout::areBoxes(const std::vector<int>& labels) const
{
    for (int height = 2; height < size; ++height) {
        if (size % height == 0 && labels == boxLabels(height)) {
            return true;
        }
    }
    return false;
}

CellMap::CellMap(const Layout& layout)
    : extent_(layout.extent()), places_(layout.places()), cells_(static_cast<std::size_t>(extent_) * extent_)
{
    for (Cell cell = 0; cell < count(); ++cell) {
        cells_[places_[cell].row * extent_ + places_[cell].column] = cell;
    }
}

std::optional<Cell> CellMap::find(Place place) const
{
    const bool isInside = std::min(place.row, place.column) >= 0 && std::max(place.row, place.column) < extent_;
    return isInside ? cells_[place.row * extent_ + place.column] : std::nullopt;
}

std::vector<int> inReadingOrder(std::vector<int> labels)
{
    std::vector<int> seen;
    for (int& label : labels) {
        const auto index = std::ranges::find(seen, label) - seen.begin();
        if (index == std::ssize(seen)) {
            seen.push_back(label);
        }
        label = static_cast<int>(index);
    }
    return labels;
}

} // namespace nonet
