#pragma once

#include "ui/board/animator.h"
#include "ui/board/board_view.h"
#include "ui/board/digit_keys.h"

namespace nonet {

/// What the mouse did on a cell, after the selection has followed it.
struct BoardClick {
    enum class Type { Press, Drag, RightPress };

    Type type = Type::Press;
    Cell cell = 0;
    Digit note = 0;    ///< The centre note under the pointer, or else the digit whose keypad position is.
    bool plain = true; ///< Without Ctrl or Shift.
    bool onCentreNote = false;
};

/// The board that takes input. It keeps the selection, and reports everything else as intents.
class BoardWidget : public BoardView {
    Q_OBJECT

public:
    BoardWidget();

    void setScene(BoardScene scene) override;
    Animator& animator() { return animator_; }

    CellSet selection() const { return selection_; }
    Cell cursorCell() const { return cursor_; }
    void select(Cell cell) { select({cell}, cell); }
    void select(CellSet cells, Cell cursor);

    /// Also for keys that arrive while a button beside the board has the focus. False if the key is none of ours.
    bool handleKey(const QKeyEvent& event);

signals:
    void selectionChanged();
    void digitTyped(nonet::DigitKey key);
    /// The dot or the dash, which stand for an empty cell in print.
    void blankTyped();
    void clicked(nonet::BoardClick click);
    /// An arrow was pressed on a board without a cursor.
    void stepped(int direction);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

    void paintEvent(QPaintEvent* event) override;
    Effects effects() const override { return animator_.effects(); }

private:
    void moveCursor(QPoint direction, bool extends);

    Animator animator_;
    CellSet selection_{0};
    Cell cursor_ = 0;
    bool dragging_ = false;
};

} // namespace nonet
