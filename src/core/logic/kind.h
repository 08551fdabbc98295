#pragma once

#include "core/logic/ladder.h"
#include "core/model/puzzle.h"

namespace nonet {

/// What a player chooses for a new game.
struct Kind {
    Variant variant = Variant::Classic;
    int size = kMaxSize;
    Level level = Level::Beginner;

    friend auto operator<=>(const Kind&, const Kind&) = default;
};

/// Small boards fall to easy techniques, so the higher levels are out of their reach.
constexpr Level highestLevelFor(int size)
{
    if (size == kBoardSizes[0]) {
        return Level::Beginner;
    }
    return size == kBoardSizes[1] ? Level::Medium : Level::Extreme;
}

constexpr bool isOffered(const Kind& kind)
{
    return kind.level <= highestLevelFor(kind.size);
}

/// A puzzle that is proven to have one solution, with its measured difficulty.
struct RatedPuzzle {
    Puzzle puzzle;
    Grid solution;
    Level level = Level::Beginner;
    Technique hardest = Technique::FullHouse;
    double minutes = 0; ///< 0 while only the level is known.

    bool isFullyRated() const { return minutes > 0; }
    Kind kind() const { return {puzzle.variant(), puzzle.size(), level}; }

    friend bool operator==(const RatedPuzzle&, const RatedPuzzle&) = default;
};

} // namespace nonet
