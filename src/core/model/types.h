#pragma once

#include <compare>

namespace nonet {

using Cell = int;  ///< From 0, in reading order.
using Digit = int; ///< From 1; 0 stands for an empty cell.
/// One of the houses of a geometry.
enum class HouseId : int {};

/// The board that everybody knows. What the engine has room for is a Capacity.
inline constexpr int kClassicSize = 9;
inline constexpr int kClassicCells = kClassicSize * kClassicSize;

struct Capacity {
    int digits = 0;
    int cells = 0;
    int houses = 0;
    int cellsInASum = 0;
};

/// For a 16x16, and for the five grids of a Samurai with extra houses in each.
inline constexpr Capacity kWide{16, 369, 192, 48};
inline constexpr Capacity kNarrow{kClassicSize, kClassicCells, 64, 18};

struct Candidate {
    Cell cell = 0;
    Digit digit = 0;

    friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

/// What a callback tells the search that feeds it.
enum class Flow { Continue, Stop };

} // namespace nonet
