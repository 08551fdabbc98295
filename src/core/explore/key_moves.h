#pragma once

#include "core/explore/pruning.h"

namespace nonet {

/// What several steps ask of a reader together. Each counts for much, so that fewer steps beat simpler ones.
int burdenOf(const Step& step);

/// Searches for few and simple steps above `easy`, and up to `ceiling`, between which the easy techniques solve the
/// position. If its allowance of work runs out, it gives the most promising beginning.
Route findKeyMoves(Position position, Technique easy, Technique ceiling, const Cancel& cancel);

} // namespace nonet
