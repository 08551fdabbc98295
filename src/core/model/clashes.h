#pragma once

#include "core/model/puzzle.h"

namespace nonet::NONET_WIDTH {

/// A constraint that the digits on a board break.
struct Clash {
    Reason reason;
    CellSet cells;   ///< The digits at fault; for a sum that no digits could make, all its cells.
    Digit digit = 0; ///< The one that is repeated, or out of its domain.
};

/// Those in houses first, then rule by rule.
std::vector<Clash> findClashes(const Puzzle& puzzle, const Grid& digits);
CellSet clashingCells(const Puzzle& puzzle, const Grid& digits);

} // namespace nonet::NONET_WIDTH
