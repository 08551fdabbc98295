#pragma once

#include "core/logic/position.h"
#include "core/play/history.h"

namespace nonet {

enum class NoteKind { Corner, Centre };

/// What the player says that their corner notes mean.
enum class CornerNotes { Automatic, Candidates, Places };

/// What the player has on the board at one moment, colours apart. readNotes() says what it means.
struct Progress {
    Puzzle puzzle;
    Grid entries;
    /// Both may include notes that a placed digit hides.
    Marks corner{};
    Marks centre{};
    std::vector<Deduction> deductions;
    std::vector<Strike> strikes;
    CornerNotes cornerNotes = CornerNotes::Automatic;
    /// The notes that were written and then taken out again. Absent for notes from a file, where
    /// that is not known.
    std::optional<Marks> retracted;

    Grid digits() const { return puzzle.givens().mergedWith(entries); }

    friend bool operator==(const Progress&, const Progress&) = default;
};

/// All that advice depends on. Whatever was worked out for one situation says nothing about another.
struct Situation {
    Progress progress;
    Grid solution;
    Uniqueness uniqueness = Uniqueness::Assumed;

    friend bool operator==(const Situation&, const Situation&) = default;
};

} // namespace nonet
