#pragma once

#include "generator/generator.h"
#include "generator/workshop.h"

namespace nonet {

/// Covers a full grid with cages. The two easiest levels then dig out givens; the others have none, and re-cut cages
/// until the puzzle is solvable under the ceiling and hard enough.
Draft makeKiller(const Puzzle& full, const Request& request, Workshop& workshop);

} // namespace nonet
