#pragma once

#include "core/logic/kind.h"
#include "core/model/puzzle.h"
#include "core/model/random.h"

namespace nonet::NONET_WIDTH {

/// Adds the thermometers and arrows of a kind that are true of a full grid, and returns their cells. No two share a
/// cell or cross, and none bends sharply or more than twice.
CellSet drawLines(const Puzzle& full, const Kind& kind, Random& random, std::vector<Rule>& rules);

} // namespace nonet::NONET_WIDTH
