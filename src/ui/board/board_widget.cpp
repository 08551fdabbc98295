#include "ui/board/board_widget.h"

#include "core/text/tr.h"
#include "render/canvas.h"
#include "ui/board/accessible_board.h"
#include "ui/style/style.h"

#include <QKeyEvent>

namespace nonet {
namespace {

std::optional<DigitKey> digitOfEvent(const QKeyEvent& event)
{
    return digitKeyOf({event.key(), event.modifiers(), event.nativeScanCode(), event.nativeVirtualKey()});
}

QPoint directionOf(int key)
{
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

bool isPlain(const QMouseEvent& event)
{
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
}

} // namespace

BoardWidget::BoardWidget() : animator_([this] { update(); })
{
    installBoardAccessibility();
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(Tr::tr("Sudoku board"));
}

void BoardWidget::setScene(BoardScene scene)
{
    const BoardScene before = this->scene();
    BoardView::setScene(std::move(scene));
    reportBoardChange(*this, before);
}

void BoardWidget::select(CellSet cells, Cell cursor)
{
    if (cells != selection_ || cursor != cursor_) {
        selection_ = cells;
        cursor_ = cursor;
        emit selectionChanged();
    }
}

bool BoardWidget::handleKey(const QKeyEvent& event)
{
    if (const std::optional<DigitKey> key = digitOfEvent(event)) {
        // A held key would flicker a note on and off.
        if (!event.isAutoRepeat() || key->digit == 0) {
            emit digitTyped(*key);
        }
        return true;
    }
    if (event.key() == Qt::Key_Period || event.key() == Qt::Key_Comma || event.key() == Qt::Key_Minus) {
        emit blankTyped();
        return true;
    }
    const QPoint direction = directionOf(event.key());
    if (!direction.isNull()) {
        moveCursor(direction, event.modifiers().testFlag(Qt::ShiftModifier));
    }
    return !direction.isNull();
}

void BoardWidget::moveCursor(QPoint direction, bool extends)
{
    if (!scene().cursor) {
        emit stepped(direction.x() + direction.y());
        return;
    }
    const Geometry& geometry = scene().puzzle.geometry();
    const int size = geometry.size();
    const auto moved = [&](int index) { return extends ? std::clamp(index, 0, size - 1) : (index + size) % size; };
    const Cell next = geometry.cellAt(moved(geometry.rowOf(cursor_) + direction.y()),
                                      moved(geometry.columnOf(cursor_) + direction.x()));
    select(extends ? selection_.with(next) : CellSet{next}, next);
}

bool BoardWidget::event(QEvent* event)
{
    // Shift with a digit is a symbol, which some layout may have as a shortcut.
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr && digitOfEvent(*key)) {
        event->accept();
        return true;
    }
    return BoardView::event(event);
}

void BoardWidget::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(handleKey(*event));
}

void BoardWidget::mousePressEvent(QMouseEvent* event)
{
    dragging_ = false;
    const std::optional<Cell> cell = boardLayout().cellAt(event->position());
    if (!cell || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton)) {
        return;
    }
    const bool right = event->button() == Qt::RightButton;
    dragging_ = !right && scene().cursor.has_value();
    if (scene().cursor && (right || isPlain(*event))) {
        select(*cell);
    } else if (scene().cursor) {
        const bool drops = selection_.contains(*cell) && !selection_.isSingle();
        dragging_ = !drops;
        select(drops ? selection_.without(*cell) : selection_.with(*cell),
               drops ? selection_.without(*cell).first() : *cell);
    }
    BoardClick click{right ? BoardClick::Type::RightPress : BoardClick::Type::Press, *cell,
                     boardLayout().noteAt(*cell, event->position()), isPlain(*event)};
    for (const auto& [digit, rect] : centreNotePlaces(boardLayout(), scene(), *cell)) {
        if (rect.contains(event->position())) {
            click.note = digit;
            click.onCentreNote = true;
        }
    }
    emit clicked(click);
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event)
{
    const BoardLayout layout = boardLayout();
    const std::optional<Cell> cell = layout.cellAt(event->position());
    // The rim of a cell does not count, so that a diagonal drag or a shaky click takes no neighbours along.
    const double rim = layout.side() * 0.14;
    if (dragging_ && cell && *cell != cursor_ &&
        layout.cellRect(*cell).adjusted(rim, rim, -rim, -rim).contains(event->position())) {
        select(selection_.with(*cell), *cell);
        emit clicked({BoardClick::Type::Drag, *cell, 0, isPlain(*event)});
    }
}

void BoardWidget::paintEvent(QPaintEvent* event)
{
    BoardView::paintEvent(event);
    if (scene().concealed) {
        const QRectF grid = boardLayout().grid();
        QPainter painter(this);
        painter.fillRect(grid.adjusted(2, 2, -1, -1), currentTheme().cell);
        drawCentred(painter, grid.center() - QPointF(0, textSize()), Tr::tr("Paused"),
                    themeFont(textSize() * 2.2, QFont::DemiBold), currentTheme().text);
        drawCentred(painter, grid.center() + QPointF(0, textSize() * 1.6), Tr::tr("Click here or press P to resume."),
                    themeFont(textSize()), currentTheme().muted);
    }
}

} // namespace nonet
