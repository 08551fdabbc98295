#pragma once

#include "core/learn/episodes.h"

#include <vector>

namespace nonet {

/// A look back at a game.
struct Review {
    struct Advice {
        enum class Type {
            Learn,      ///< One technique was missed more than any other.
            CheckFirst, ///< Wrong digits, though an easy move was there.
            DoNotGuess,
            StepUp,
            KeepGoing,
        };

        Type type = Type::KeepGoing;
        Technique technique = Technique::FullHouse;
        int count = 0;
    };

    /// In the order of the game: every mistake, hint and guess, the longest stalls, and the best find. The reasoning of
    /// a mistake is what speaks against it.
    std::vector<Episode> episodes;
    Advice advice;
};

Review reviewOf(const Game& game, Uniqueness uniqueness, const Cancel& cancel = {});

/// The game as it stood after so many moves.
Game rewound(const Game& game, int moves);

} // namespace nonet
