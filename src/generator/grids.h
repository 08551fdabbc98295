#pragma once

#include "core/model/puzzle.h"
#include "core/model/random.h"

namespace nonet {

/// A puzzle in which every cell is given, on a fresh layout for a jigsaw, and without cages.
Puzzle randomFullGrid(Variant variant, int size, Random& random);

} // namespace nonet
