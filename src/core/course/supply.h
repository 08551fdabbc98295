#pragma once

#include "core/learn/drill.h"
#include "generator/generator.h"

namespace nonet {

// Puzzles and positions for one technique: from the generator where it is quick, and else from the bank.

/// `turn` counts the drills of this technique, so that the bank is used up before any of it comes again.
std::optional<Drill> drillFor(Technique technique, std::size_t turn, std::optional<bool> inBoxes, Random random,
                              const Cancel& cancel = {});

std::optional<Generated> puzzleFor(Request request, Random random, const Cancel& cancel = {});

} // namespace nonet
