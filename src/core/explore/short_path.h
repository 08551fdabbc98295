#pragma once

#include "core/logic/position.h"
#include "core/model/cancel.h"

#include <vector>

namespace nonet {

/// A way to the solution with few and simple hard steps, and none that nothing later needs. `full` is the ladder's path
/// from the same position: no technique is harder than its hardest.
std::vector<Step> shortPath(const Position& start, const std::vector<Step>& full, const Cancel& cancel = {});

/// Which steps of a path are its key moves: those from Hard up, or else the Medium ones.
std::vector<bool> keyMovesOf(const std::vector<Step>& path);

} // namespace nonet
