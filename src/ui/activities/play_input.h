#pragma once

#include "ui/activities/trainer.h"
#include "ui/panels/number_pad.h"

namespace nonet {

/// Turns digits and clicks into edits, according to the mode and to sticky numbers.
class PlayInput : public QObject {
    Q_OBJECT

public:
    PlayInput(GameController& controller, Trainer& trainer, BoardWidget& board);

    InputMode mode() const { return lentMode_.value_or(ownMode_); }
    /// The kind of note that the mode writes, if any.
    std::optional<NoteKind> noteKind() const;
    void setMode(InputMode mode);
    bool isSticky() const { return sticky_; }
    void setSticky(bool sticky);
    /// The digit that sticky numbers apply, or 0.
    Digit locked() const { return locked_; }
    void release();
    /// The colour that candidates get.
    Colour brush() const { return brush_; }

    void type(DigitKey key);
    void pressPad(Digit digit);
    void rightPressPad(Digit digit);
    void click(const BoardClick& click);
    void erase();

signals:
    void changed();

private:
    const Game& game() const { return controller_.game(); }
    void write(CellSet cells, Digit digit, InputMode mode);
    void writeNote(CellSet cells, Digit digit, NoteKind kind);
    void colourNote(CellSet cells, Digit digit);
    void releaseIfFinished(const Board& before);

    GameController& controller_;
    Trainer& trainer_;
    BoardWidget& board_;
    InputMode ownMode_ = InputMode::Pen;
    std::optional<InputMode> lentMode_; ///< The trainer's, for one move.
    bool sticky_ = false;
    Digit locked_ = 0;
    Colour brush_ = 1;
};

/// How many of each digit are still to be placed.
std::array<int, kMaxDigits + 1> remainingDigits(const Geometry& geometry, const Grid& digits);

} // namespace nonet
