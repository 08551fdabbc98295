#pragma once

#include "generator/workshop.h"

namespace nonet {

/// Takes givens out of a full grid while the puzzle stays under the ceiling. If that leaves it too easy, swaps givens
/// for a while, never lowering the difficulty.
Draft digAndClimb(const Puzzle& full, bool symmetric, Workshop& workshop);

} // namespace nonet
