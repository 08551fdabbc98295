#pragma once

#include "generator/generation_run.h"
#include "generator/generator.h"

namespace nonet::NONET_WIDTH {

/// Covers a full grid with cages. The two easiest levels then dig out givens; the others have none, and re-cut cages
/// until the puzzle is solvable under the ceiling and hard enough.
Specimen makeKiller(const Puzzle& full, const Request& request, GenerationRun& generation);

} // namespace nonet::NONET_WIDTH
