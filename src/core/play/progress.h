#pragma once

#include "core/logic/position.h"

namespace nonet {

/// A game as the player sees it at one moment. This is what the coach reasons about.
struct Progress {
    Puzzle puzzle;
    Grid entries;
    Marks notes{};
    Marks ruledOut{}; ///< By hints that were applied.

    Grid digits() const { return puzzle.givens().mergedWith(entries); }
    /// Whether nine in ten empty cells have notes, so that a note not written counts as an elimination.
    bool keepsFullNotes() const;
    Position position(Uniqueness uniqueness) const;
};

} // namespace nonet
