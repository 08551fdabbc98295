#pragma once

#include "core/logic/kind.h"
#include "core/model/puzzle.h"

namespace nonet::NONET_WIDTH {

/// A puzzle that is proven to have one solution, with its measured difficulty.
struct RatedPuzzle {
    Puzzle puzzle;
    Grid solution;
    Level level = Level::Beginner;
    Technique hardest = Technique::FullHouse;
    double minutes = 0; ///< 0 while only the level is known.

    bool isFullyRated() const { return minutes > 0; }
    Kind kind() const { return {variantsOf(puzzle.ruleset()), puzzle.size(), level}; }

    friend bool operator==(const RatedPuzzle&, const RatedPuzzle&) = default;
};

} // namespace nonet::NONET_WIDTH
