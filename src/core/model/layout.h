#pragma once

#include "core/model/types.h"

#include <array>
#include <optional>
#include <vector>

namespace nonet {

/// The sizes that Nonet reads and offers.
inline constexpr std::array kBoardSizes{4, 6, 8, 9, 12, 16};

bool isSupportedSize(int size);

/// From 0, on the board as a whole.
struct Place {
    int row = 0;
    int column = 0;

    friend auto operator<=>(const Place&, const Place&) = default;
};

/// Which cells exist, and where. Each grid is a square of `size` rows and columns, and grids overlap in whole boxes.
struct Layout {
    int size = kClassicSize;           ///< How many digits there are.
    std::vector<Place> grids{Place()}; ///< Their top left corners.

    /// Five 9x9 grids, of which the middle one shares a box with each of the others.
    static Layout samurai() { return {kClassicSize, {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}}; }

    bool isOneGrid() const { return grids.size() == 1; }
    /// More cells than the classic board has.
    bool isLarge() const { return size > kClassicSize || !isOneGrid(); }
    /// The side of the square that holds all grids.
    int extent() const;
    bool isInGrid(Place place, int grid) const;
    /// Of every cell, in reading order.
    std::vector<Place> places() const;

    /// The usual boxes are as near to a square as they can be, and lie: those of a 6x6 are 2 rows by 3 columns.
    int boxHeight() const;
    /// The box of every cell, numbered from 0 in reading order, for boxes that are this many rows tall.
    std::vector<int> boxLabels(int height) const;
    std::vector<int> boxLabels() const { return boxLabels(boxHeight()); }
    /// Whether regions that are numbered in reading order are rectangles of one shape.
    bool areBoxes(const std::vector<int>& labels) const;

    friend bool operator==(const Layout&, const Layout&) = default;
};

/// The cells of a layout by their places, and the other way round.
class CellMap {
public:
    explicit CellMap(const Layout& layout);

    int count() const { return static_cast<int>(places_.size()); }
    Place placeOf(Cell cell) const { return places_[cell]; }
    /// Nothing beside the board, or in a gap between its grids.
    std::optional<Cell> find(Place place) const;

private:
    int extent_;
    std::vector<Place> places_;
    std::vector<std::optional<Cell>> cells_;
};

/// Renumbers labels from 0 in the order in which they first appear, so that equal partitions have equal labels.
std::vector<int> inReadingOrder(std::vector<int> labels);

} // namespace nonet
