#pragma once

#include "core/model/candidate_grid.h"

namespace nonet {

/// What marks and lines allow in each cell at a glance: going by the placed digits alone, one rule at a time.
Marks allowedByMarks(const Puzzle& puzzle, const Grid& digits);

} // namespace nonet
