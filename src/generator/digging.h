#pragma once

#include "generator/generation_run.h"

namespace nonet::NONET_WIDTH {

/// Takes givens out of a full grid while the puzzle stays under the ceiling. If that leaves it too easy, swaps givens
/// for a while, never lowering the difficulty.
Specimen digAndClimb(const Puzzle& full, bool symmetric, GenerationRun& generation);

} // namespace nonet::NONET_WIDTH
