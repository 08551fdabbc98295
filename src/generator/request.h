#pragma once

#include "core/logic/kind.h"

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

} // namespace nonet
