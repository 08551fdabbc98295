#pragma once

#include "core/logic/position.h"
#include "core/model/random.h"

#include <optional>

namespace nonet {

/// A position in which one technique is the next step.
struct Drill {
    Position position;
    Grid solution;
    std::vector<Step> instances; ///< Simplest first.
};

/// The first moment on the ladder's path through a puzzle at which it takes this technique.
std::optional<Position> firstNeedOf(Technique technique, const Puzzle& puzzle, const Cancel& cancel = {});

/// From a fresh puzzle if one turns up within about a second's work, else from the example in disguise.
/// Nothing only after a cancel.
std::optional<Drill> makeDrill(Technique technique, const Position& example, Random random, const Cancel& cancel = {});

} // namespace nonet
