#pragma once

#include "core/logic/kind.h"
#include "core/play/history.h"
#include "core/play/progress.h"

#include <cstdint>
#include <optional>

namespace nonet {

enum class NoteKind { Corner, Centre };

enum class Origin {
    Generated,
    Brought,   ///< Typed in or opened, so it cannot simply be made again.
    Continued, ///< Brought with digits already entered, so its time says little.
};

/// What stays outside undo.
struct Score {
    std::int64_t milliseconds = 0;
    int mistakes = 0;
    int hints = 0;
    bool won = false; ///< Once set, nothing here changes any more.

    friend bool operator==(const Score&, const Score&) = default;
};

struct TrainerState {
    bool on = false;
    int rung = 1;
    bool awaitsMove = false; ///< The question is answered, and the player is to show it on the board.

    friend bool operator==(const TrainerState&, const TrainerState&) = default;
};

/// One puzzle in play. A plain value. Every edit is one undo entry, and returns whether it changed anything.
class Game {
public:
    Game() = default;
    explicit Game(RatedPuzzle rated, History history = {}, const Score& score = {}, Origin origin = Origin::Generated);
    /// A game that the player has brought, with progress made elsewhere. Its wrong digits are not counted as mistakes.
    static Game brought(RatedPuzzle rated, const Grid& entries, const Marks& notes = {});

    const RatedPuzzle& rated() const { return rated_; }
    const Puzzle& puzzle() const { return rated_.puzzle; }
    const History& history() const { return history_; }
    const CellState& cell(Cell cell) const { return history_.board().cells[cell]; }
    const Score& score() const { return score_; }

    Origin origin() const { return origin_; }

    Grid entries() const;
    Grid digits() const { return puzzle().givens().mergedWith(entries()); }
    /// The notes on show: those of empty cells, less those that a placed digit has cleared.
    Marks notes(NoteKind kind) const;
    Progress progress() const;
    CellSet wrongCells() const;
    bool isSolved() const { return digits() == rated_.solution; }
    /// Whether leaving the game would lose work.
    bool isUnderWay() const { return !score_.won && !history_.moves().empty(); }
    bool isWorthKeeping() const { return isUnderWay() || (!score_.won && origin_ != Origin::Generated); }
    /// The placed digits that keep a note out of these cells.
    CellSet blockersOf(CellSet cells, Digit digit) const;

    bool enter(CellSet cells, Digit digit);
    /// Adds the note where it clashes with nothing; if all those cells have it, removes it.
    bool toggleNote(CellSet cells, Digit digit, NoteKind kind);
    bool toggleColour(CellSet cells, Colour colour);
    bool toggleNoteColour(CellSet cells, Digit digit, Colour colour);
    /// Takes off one layer: entries if there are any, else notes, else colours.
    bool erase(CellSet cells);
    bool eraseColours(CellSet cells);
    bool fillNotes();
    bool clear();
    bool apply(const Step& step);

    bool undo() { return history_.undo(); }
    bool redo() { return history_.redo(); }
    /// Undoes until no entry is wrong.
    bool rewindToBeforeMistakes();

    void addTime(std::int64_t milliseconds) { score_.milliseconds += score_.won ? 0 : milliseconds; }
    void countHint() { score_.hints += score_.won ? 0 : 1; }

    /// Whether a placed digit clears its peers' notes. A preference, and so not saved with the game.
    void setClearsNotes(bool clears) { clearsNotes_ = clears; }

    const TrainerState& trainer() const { return trainer_; }
    void setTrainer(const TrainerState& state) { trainer_ = state; }

    friend bool operator==(const Game& a, const Game& b)
    {
        return a.rated_ == b.rated_ && a.history_ == b.history_ && a.score_ == b.score_ && a.trainer_ == b.trainer_ &&
               a.origin_ == b.origin_;
    }

private:
    CellSet editable(CellSet cells) const;
    bool commit(Board next);

    RatedPuzzle rated_;
    History history_;
    Score score_;
    Origin origin_ = Origin::Generated;
    TrainerState trainer_;
    bool clearsNotes_ = true;
};

} // namespace nonet
