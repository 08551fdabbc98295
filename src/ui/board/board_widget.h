#pragma once

#include "ui/board/animator.h"
#include "ui/board/board_view.h"
#include "ui/board/digit_keys.h"
#include "ui/board/number_typing.h"

class QPushButton;

namespace nonet {

/// What the mouse did on a cell, after the selection has followed it.
struct BoardClick {
    enum class Type { Press, Drag, Release, RightPress };

    Type type = Type::Press;
    Cell cell = 0;
    Digit note = 0;    ///< The centre note under the pointer, or else the digit whose keypad position is.
    bool plain = true; ///< Without Ctrl or Shift.
    bool onCentreNote = false;
    bool isDouble = false;      ///< The second press of a double click.
    std::optional<Cell> beside; ///< The neighbour whose edge the pointer is near.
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

    /// A drag then takes only the cells whose middle it runs through, so that it can slant.
    void setDrawsLines(bool draws) { drawsLines_ = draws; }

    /// Lights up the cell with this name, if there is one, while the pointer is on the name in a text.
    void pointAt(const QString& name);

    bool canZoom(int direction) const { return viewport().canZoom(direction); }
    void zoomBy(int direction);
    /// The one that the cursor is in. In a shared box, the one that it came from.
    int currentGrid() const { return grid_; }
    /// Fills the view with a grid, and takes the cursor along to the same place in it.
    void jumpToGrid(int grid);
    void selectInGrid(Cell cell, int grid);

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
    void viewChanged();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    Effects effects() const override { return animator_.effects(); }

private:
    const Geometry& board() const { return scene().puzzle.geometry(); }
    std::optional<DigitKey> digitOfEvent(const QKeyEvent& event) const;
    void moveCursor(QPoint direction, bool extends);
    /// Leaves the view where it is, as befits the mouse.
    void setSelection(CellSet cells, Cell cursor);
    void revealCursor();
    std::optional<Cell> neighbourNear(Cell cell, const QPointF& point) const;

    Animator animator_;
    CellSet selection_{0};
    Cell cursor_ = 0;
    CellSet pointedAt_;
    bool dragging_ = false;
    int grid_ = 0;
    bool drawsLines_ = false;
    QPointF panningFrom_;
    int wheelTurn_ = 0;
    NumberTyping typing_;
    QPushButton* resume_;
};

} // namespace nonet
