#pragma once

#include "core/play/corner_notes.h"
#include "core/play/grounds.h"

namespace nonet {

/// What the player's board says. Hints, the check, the walkthrough, the trainer and the review all start from here.
struct NoteReading {
    /// The candidates that the placed digits, the notes, the struck combinations and the applied hints leave.
    Position position;
    Grounds grounds;
    CornerMeaning corner = CornerMeaning::Jottings;
    /// The cells whose candidates are written out, in the corners and in the centre.
    CellSet cornerLists;
    CellSet centreLists;
    /// What the notes rule out by themselves, so that the player can see it.
    Marks ruledOutByNotes{};
    /// What the digits, sums, marks, strikes and hints leave: the least that a player would note without an idea of
    /// their own.
    Marks expected{};

    CellSet lists() const { return cornerLists | centreLists; }
    /// Where this player would write a cell's candidates; nothing if the board does not tell.
    std::optional<NoteKind> listKind() const;
};

/// The solution, if there is one, only keeps notes that may be meant otherwise from being taken for a mistake.
NoteReading readNotes(const Progress& progress, const std::optional<Grid>& solution,
                      Uniqueness uniqueness = Uniqueness::Unknown);

inline NoteReading readNotes(const Situation& situation)
{
    return readNotes(situation.progress, situation.solution, situation.uniqueness);
}

/// One way to fill the empty cells of a cage, going by its sum.
struct Combination {
    DigitSet digits;
    Strike strike;       ///< What strikes it out.
    bool fits = true;    ///< The candidates of the cells allow it.
    bool struck = false; ///< By the player.
};

std::vector<Combination> combinationsOf(const Situation& situation, const Cage& cage);

} // namespace nonet
