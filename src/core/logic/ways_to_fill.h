#pragma once

#include "core/logic/position.h"

#include <vector>

namespace nonet::NONET_WIDTH {

/// Whether the rule with this index is a marked pair, a thermometer or an arrow, with at least two open cells and few
/// enough to go through.
bool canListWays(const Position& position, int rule);

/// Up to `limit` ways to fill its open cells from their candidates, without the `banned` digits. Each is the whole
/// grid.
std::vector<Grid> waysToFill(const Position& position, int rule, int limit, DigitSet banned = {});

} // namespace nonet::NONET_WIDTH
