#pragma once

#include "core/play/note_reading.h"

#include <functional>

// The notes that Nonet writes for the player, in the player's own style.
namespace nonet {

/// The notes to add, once a step's eliminations are erased, so that every one of them shows on the board.
struct NewNotes {
    Marks corner{};
    Marks centre{};
    bool marksPlaces = false; ///< The corner notes are Snyder marks.
};

NewNotes notesShowing(const Progress& progress, const Grid& solution, const Step& step);

struct FillOptions {
    NoteKind kind = NoteKind::Corner;
    bool heedsSums = true;
    /// Whether placed digits hide notes. Then those that only an entry rules out are written too, and appear if the
    /// entry is taken back.
    bool hidesNotes = true;
};

/// Gives every empty cell its candidates, less all that the board already rules out. A cell with centre notes keeps
/// them as its only list. `progress` describes the board.
Board withAllNotes(Board board, const Progress& progress, const Grid& solution, const FillOptions& options);

/// Writes those notes after all that Auto-fill left out and that are possible again.
void restoreNotes(Board& board, const Deduction& omission, const std::function<bool(Candidate)>& isBack);

/// After entries were erased or changed: drops the hints that rested on them, and restores what Auto-fill left out
/// because of them.
void forgetWhatRestsOn(Board& board, const Puzzle& puzzle, CellSet takenBack);

} // namespace nonet
