#pragma once

#include "core/learn/justification.h"
#include "core/play/game.h"

#include <vector>

namespace nonet {

/// Something in a game that says what its player can do.
struct Episode {
    enum class Type {
        Find, ///< A move that reasoning justified, made without help.
        Stall,
        Mistake,
        Hint,
        Guess, ///< A right digit that no short reasoning led to.
    };

    Type type = Type::Find;
    int move = 0;                  ///< How many moves came before it.
    std::int64_t milliseconds = 0; ///< The game's clock.
    std::int64_t duration = 0;     ///< Of a stall.
    Candidate subject;             ///< What was entered or removed.
    std::optional<Technique> hinted;
    /// What justified a find. For the others, the way on that was there.
    Reasoning reasoning;
};

/// In the order of the game, up to its first solution. It searches at every move, so it belongs in a job.
std::vector<Episode> episodesOf(const Game& game, Uniqueness uniqueness, const Cancel& cancel = {});

} // namespace nonet
