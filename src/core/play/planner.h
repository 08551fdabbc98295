#pragma once

#include "core/logic/position.h"

#include <optional>

namespace nonet {

/// The first step of a short and easy way to the next placement, leaving out eliminations that the way does not need.
/// Nothing if no technique below the chains gets there.
std::optional<Step> firstStepTowardsAPlacement(const Position& position);

} // namespace nonet
