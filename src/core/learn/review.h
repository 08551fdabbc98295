#pragma once

#include "core/play/game.h"
#include "core/play/hint.h"

namespace nonet {

/// A look back at a finished game.
struct Review {
    struct Need {
        Hint firstUse;
        int count = 0;
    };

    struct Stall {
        std::int64_t milliseconds = 0;
        Hint easiestMove;
    };

    /// The techniques on the ladder's path, hardest first.
    std::vector<Need> needs;
    /// The longest time between two digits.
    std::optional<Stall> stall;
};

Review reviewOf(const Game& game, Uniqueness uniqueness, const Cancel& cancel = {});

} // namespace nonet
