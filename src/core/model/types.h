#pragma once

#include <compare>

namespace nonet {

/// The side of the largest board. Every fixed-size container derives from it.
inline constexpr int kMaxSize = 9;
inline constexpr int kMaxCells = kMaxSize * kMaxSize;
inline constexpr int kMaxHouses = 3 * kMaxSize;

using Cell = int;  ///< From 0, row by row.
using Digit = int; ///< From 1; 0 stands for an empty cell.
using House = int; ///< From 0: the rows, then the columns, then the regions.

struct Candidate {
    Cell cell = 0;
    Digit digit = 0;

    friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

/// What a callback tells the search that feeds it.
enum class Flow { Continue, Stop };

} // namespace nonet
