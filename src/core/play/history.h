#pragma once

#include "core/logic/technique.h"
#include "core/model/grid.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace nonet {

/// One of the player's marking colours, from 1; 0 is none.
using Colour = std::uint8_t;
inline constexpr int kColourCount = 9;

/// What the player has put into one cell.
struct CellState {
    Digit entry = 0;
    /// Notes stay stored while a placed digit hides them, so that correcting the digit brings them back.
    DigitSet corner;
    DigitSet centre;
    Colour colour = 0;
    std::array<Colour, kMaxDigits> noteColours{};

    friend bool operator==(const CellState&, const CellState&) = default;
};

/// Eliminations that Nonet has made for the player, remembered for as long as the entries of that moment stand.
struct Deduction {
    std::vector<Candidate> eliminations;
    CellSet restsOn;
    /// A hint's technique and the candidates that it was found among, from which it can be shown again.
    std::optional<Technique> technique;
    Marks candidates{};
    /// Notes that were left out for a sum and the entries, or without `restsOn` for its strikes, and come back when
    /// those go.
    bool byAutoFill = false;

    friend bool operator==(const Deduction&, const Deduction&) = default;
};

/// A combination that the player has struck out.
struct Strike {
    Cell cage = 0;   ///< Its first cell.
    DigitSet digits; ///< Of the whole cage, so that placing one of them changes nothing.

    friend bool operator==(const Strike&, const Strike&) = default;
};

/// Everything that undo covers.
struct Board {
    std::array<CellState, kMaxCells> cells{};
    std::vector<Deduction> deductions;
    std::vector<Strike> strikes; ///< In order.

    void toggle(const Strike& strike);

    friend bool operator==(const Board&, const Board&) = default;
};

/// One action, as the difference that it made.
struct Move {
    struct Change {
        Cell cell = 0;
        CellState before;
        CellState after;

        friend bool operator==(const Change&, const Change&) = default;
    };

    std::vector<Change> changes;
    std::vector<Deduction> learnt;
    std::vector<Deduction> dropped;
    std::int64_t milliseconds = 0; ///< The game's clock when it was made.
    std::vector<Strike> toggled;

    friend bool operator==(const Move&, const Move&) = default;
};

/// A board, as the moves that led to it from an empty one, and the undone moves after them.
class History {
public:
    History() = default;
    /// Replays the first `cursor` moves.
    History(std::vector<Move> moves, int cursor);

    const Board& board() const { return board_; }
    const std::vector<Move>& moves() const { return moves_; }
    int cursor() const { return cursor_; }
    bool canUndo() const { return cursor_ > 0; }
    bool canRedo() const { return cursor_ < std::ssize(moves_); }

    /// Records the way to this board as one move, and forgets what was undone. False if nothing differs.
    bool advanceTo(const Board& next, std::int64_t milliseconds);
    bool undo();
    bool redo();

    friend bool operator==(const History& a, const History& b)
    {
        return a.moves_ == b.moves_ && a.cursor_ == b.cursor_;
    }

private:
    Board board_;
    std::vector<Move> moves_;
    int cursor_ = 0;
};

} // namespace nonet
