#pragma once

#include "core/logic/kind.h"
#include "core/model/cancel.h"
#include "ui/render/booklet.h"

namespace nonet {

/// Different puzzles for a booklet, each labelled with the level that it really has.
std::vector<Sheet> newSheets(const Kind& kind, int count, const Cancel& cancel,
                             const std::function<void(int made)>& progress);

} // namespace nonet
