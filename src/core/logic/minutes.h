#pragma once

#include "core/logic/path.h"

namespace nonet::NONET_WIDTH {

/// How long a practised player can expect to take, to a hundredth of a minute. The model is in docs/performance.md.
double expectedMinutes(const Puzzle& puzzle, const Tally& ladderTally, const Oracle& oracle);

} // namespace nonet::NONET_WIDTH
