#pragma once

#include "core/logic/kind.h"
#include "core/model/cancel.h"
#include "core/model/puzzle.h"
#include "core/model/random.h"

namespace nonet::NONET_WIDTH {

/// A puzzle in which every cell is given, with fresh regions for a jigsaw, and without cages or marks.
/// Nothing only after a cancel.
std::optional<Puzzle> randomFullGrid(const Kind& kind, Random& random, const Cancel& cancel = {});

} // namespace nonet::NONET_WIDTH
