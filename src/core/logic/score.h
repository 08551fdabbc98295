#pragma once

#include "core/logic/path.h"

namespace nonet::NONET_WIDTH {

/// The difficulty on the scale of Sudoku Explainer: that of the hardest step when always taking the one that scores
/// least. That scale orders the techniques differently from the ladder, and lacks many, so it takes a pass of its own.
double scoreOf(const Puzzle& puzzle, const Tally& ladderTally, const Cancel& cancel = {});

} // namespace nonet::NONET_WIDTH
