#pragma once

#include "core/logic/kind.h"
#include "core/model/cancel.h"
#include "core/model/random.h"

#include <optional>

namespace nonet {

inline constexpr int kDefaultMaxCage = 5;

struct Request {
    Kind kind;
    bool symmetric = true; ///< Whether the pattern of givens survives a half turn.
    int maxCage = kDefaultMaxCage;
    std::optional<Technique> technique; ///< The hardest that the puzzle is to need. The kind then has its level.
    /// In assessments of a classic puzzle; a few seconds' worth. Work, not time, so that a seed means one puzzle.
    int work = 200'000;
};

/// For a 9x9 puzzle of the variant that the technique is at home in.
Request requestFor(Technique technique);

struct Generated {
    RatedPuzzle rated;
    /// False when the work ran out: the puzzle is then the nearest one found, labelled with what it really is.
    bool asRequested = false;
};

/// The same request and generator state give the same puzzle on every platform. Nothing only after a cancel.
std::optional<Generated> generate(const Request& request, Random random, const Cancel& cancel = {});

} // namespace nonet
