#include "ui/board/board_widget.h"

#include "core/text/phrases.h"
#include "core/text/tr.h"
#include "render/canvas.h"
#include "ui/board/accessible_board.h"
#include "ui/style/style.h"
#include "ui/style/widgets.h"

#include <QKeyEvent>
#include <QWheelEvent>

#include <QPushButton>
#include <cmath>

namespace nonet {
namespace {

bool isModifier(int key)
{
    return key == Qt::Key_Shift || key == Qt::Key_Control;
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

BoardWidget::BoardWidget()
    : animator_([this](CellSet cells) { updateCells(cells); }), typing_([this](DigitKey key) {
          updateCells({cursor_});
          emit digitTyped(key);
      }),
      resume_(makeButton(
          Tr::tr("Resume"), [this] { emit clicked({}); }, "primary"))
{
    resume_->setMinimumWidth(qRound(textSize() * 11));
    resume_->hide();
    setLayout(makeRow({nullptr, resume_, nullptr}));
    installBoardAccessibility();
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(Tr::tr("Sudoku board"));
}

void BoardWidget::setScene(BoardScene scene)
{
    const BoardScene before = this->scene();
    BoardView::setScene(std::move(scene));
    resume_->setVisible(this->scene().concealed);
    if (grid_ >= board().gridCount()) {
        grid_ = 0;
    }
    const auto ledTo = [](const BoardScene& shown) {
        return shown.leadsTheView ? shown.highlights.cells() : CellSet();
    };
    if (const CellSet cells = ledTo(this->scene()); cells != ledTo(before)) {
        cells.any() ? viewport().reveal(boundsOf(board(), cells, 0.3)) : revealCursor();
        updateIfMoved();
    }
    reportBoardChange(*this, before);
}

void BoardWidget::pointAt(const QString& name)
{
    const CellSet named =
        name.isEmpty() ? CellSet()
                       : filtered(board().allCells(), [&](Cell cell) { return cellName(board(), cell) == name; });
    if (std::exchange(pointedAt_, named) != named) {
        update();
    }
}

void BoardWidget::zoomBy(int direction)
{
    const CellSet argument = scene().leadsTheView ? scene().highlights.cells() : CellSet();
    const CellSet own = scene().cursor ? CellSet{cursor_} : board().allCells();
    viewport().zoomBy(direction, boundsOf(board(), argument.any() ? argument : own, 0).center());
    update();
    emit viewChanged();
}

void BoardWidget::jumpToGrid(int grid)
{
    const std::vector<Place>& corners = board().layout().grids;
    if (scene().cursor) {
        selectInGrid(board().cellAt(board().rowOf(cursor_) - corners[grid_].row + corners[grid].row,
                                    board().columnOf(cursor_) - corners[grid_].column + corners[grid].column),
                     grid);
    }
    grid_ = grid;
    viewport().zoomTo(boundsOf(board(), board().cellsOfGrid(grid), 0).adjusted(-0.6, -0.6, 0.6, 0.6));
    update();
    emit viewChanged();
}

void BoardWidget::selectInGrid(Cell cell, int grid)
{
    grid_ = grid;
    select(cell);
}

void BoardWidget::revealCursor()
{
    if (!scene().cursor || cursor_ >= board().cellCount()) {
        return;
    }
    // All of its grid if that fits, since the eye runs along its row and its column.
    const QRectF grid = boundsOf(board(), board().cellsOfGrid(grid_), 0.3);
    viewport().reveal(boundsOf(board(), {cursor_}, 1.4));
    if (const BoardLayout layout = boardLayout();
        grid.height() * layout.side() <= std::min(layout.view().width(), layout.view().height())) {
        viewport().reveal(grid);
    }
    updateIfMoved();
}

std::optional<DigitKey> BoardWidget::digitOfEvent(const QKeyEvent& event) const
{
    const KeyStroke stroke{event.key(), event.modifiers(), event.nativeScanCode(), event.nativeVirtualKey(),
                           event.nativeModifiers()};
    const std::optional<DigitKey> letter = letterKeyOf(stroke, board().size());
    return letter ? letter : digitKeyOf(stroke);
}

void BoardWidget::select(CellSet cells, Cell cursor)
{
    setSelection(cells, cursor);
    revealCursor();
}

void BoardWidget::setSelection(CellSet cells, Cell cursor)
{
    if (cursor < board().cellCount() && !board().cellsOfGrid(grid_).contains(cursor)) {
        grid_ = board().house(board().houseOf(cursor, HouseKind::Row)).grid;
    }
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
            typing_.press(*key, areDigitsLetters() ? 0 : board().size());
            updateCells({cursor_});
        }
        return true;
    }
    if (typing_.isWaiting() && !isModifier(event.key())) {
        typing_.finish();
        if (event.key() == Qt::Key_Space) {
            return true;
        }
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
    // Over the gaps between grids, and round the edge of the board unless the selection grows.
    const int extent = board().layout().extent();
    QPoint at(board().columnOf(cursor_), board().rowOf(cursor_));
    std::optional<Cell> next = board().findCell(at.y() + direction.y(), at.x() + direction.x());
    while (!next && !extends) {
        at = {(at.x() + direction.x() + extent) % extent, (at.y() + direction.y() + extent) % extent};
        next = board().findCell(at.y(), at.x());
    }
    if (next) {
        select(extends ? selection_.with(*next) : CellSet{*next}, *next);
    }
}

bool BoardWidget::event(QEvent* event)
{
    // Shift with a digit is a symbol, which some layout may have as a shortcut.
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr) {
        if (digitOfEvent(*key) || (typing_.isWaiting() && key->key() == Qt::Key_Space)) {
            event->accept();
            return true;
        }
        if (!isModifier(key->key())) {
            typing_.finish();
        }
    }
    return BoardView::event(event);
}

void BoardWidget::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(handleKey(*event));
}

void BoardWidget::mousePressEvent(QMouseEvent* event)
{
    typing_.finish();
    panningFrom_ = event->position();
    dragging_ = false;
    const std::optional<Cell> cell = boardLayout().cellAt(event->position());
    if (!cell || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton)) {
        return;
    }
    const bool right = event->button() == Qt::RightButton;
    dragging_ = !right && scene().cursor.has_value();
    if (scene().cursor && (right || isPlain(*event))) {
        setSelection({*cell}, *cell);
    } else if (scene().cursor) {
        const bool drops = selection_.contains(*cell) && !selection_.isSingle();
        dragging_ = !drops;
        setSelection(drops ? selection_.without(*cell) : selection_.with(*cell),
                     drops ? selection_.without(*cell).first() : *cell);
    }
    BoardClick click{right ? BoardClick::Type::RightPress : BoardClick::Type::Press, *cell,
                     boardLayout().noteAt(*cell, event->position()), isPlain(*event)};
    click.isDouble = event->type() == QEvent::MouseButtonDblClick;
    click.beside = neighbourNear(*cell, event->position());
    for (const auto& [digit, rect] : centreNotePlaces(boardLayout(), scene(), *cell)) {
        if (rect.contains(event->position())) {
            click.note = digit;
            click.onCentreNote = true;
        }
    }
    emit clicked(click);
}

std::optional<Cell> BoardWidget::neighbourNear(Cell cell, const QPointF& point) const
{
    const BoardLayout layout = boardLayout();
    const QPointF offset = (point - layout.cellRect(cell).center()) / layout.side();
    constexpr double kMiddle = 0.2;
    if (std::max(std::abs(offset.x()), std::abs(offset.y())) < kMiddle) {
        return std::nullopt;
    }
    const auto signOf = [](double value) { return value < 0 ? -1 : 1; };
    const QPoint step =
        std::abs(offset.x()) > std::abs(offset.y()) ? QPoint(signOf(offset.x()), 0) : QPoint(0, signOf(offset.y()));
    return board().findCell(board().rowOf(cell) + step.y(), board().columnOf(cell) + step.x());
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        viewport().panBy(event->position() - std::exchange(panningFrom_, event->position()));
        update();
        return;
    }
    const BoardLayout layout = boardLayout();
    const std::optional<Cell> cell = layout.cellAt(event->position());
    if (!dragging_ || !cell || *cell == cursor_) {
        return;
    }
    // The rim of a cell does not count, so that a diagonal drag or a shaky click takes no neighbours along.
    const QPointF offset = (event->position() - layout.cellRect(*cell).center()) / layout.side();
    if (drawsLines_ ? std::hypot(offset.x(), offset.y()) < 0.4
                    : std::max(std::abs(offset.x()), std::abs(offset.y())) <= 0.36) {
        setSelection(selection_.with(*cell), *cell);
        emit clicked({BoardClick::Type::Drag, *cell, 0, isPlain(*event)});
    }
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::exchange(dragging_, false)) {
        emit clicked({BoardClick::Type::Release, cursor_, 0, isPlain(*event)});
    }
}

void BoardWidget::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        // A touchpad reports a notch of the wheel in many small parts.
        wheelTurn_ += event->angleDelta().y();
        if (const BoardLayout layout = boardLayout(); std::abs(wheelTurn_) >= QWheelEvent::DefaultDeltasPerStep) {
            const QPointF pointer = (event->position() - layout.grid().topLeft()) / layout.side();
            viewport().zoomBy(std::exchange(wheelTurn_, 0), pointer);
            viewport().panBy(event->position() - (boardLayout().grid().topLeft() + pointer * boardLayout().side()));
        }
    } else {
        const QPointF turn = event->pixelDelta().isNull() ? QPointF(event->angleDelta()) * boardLayout().side() /
                                                                QWheelEvent::DefaultDeltasPerStep
                                                          : QPointF(event->pixelDelta());
        viewport().panBy(event->modifiers().testFlag(Qt::ShiftModifier) && turn.x() == 0 ? turn.transposed() : turn);
    }
    update();
    emit viewChanged();
}

void BoardWidget::paintEvent(QPaintEvent* event)
{
    BoardView::paintEvent(event);
    for (const Cell cell : pointedAt_& board().allCells()) {
        QPainter painter(this);
        painter.setClipRect(boardLayout().view());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(currentTheme().text, 3));
        painter.drawRoundedRect(boardLayout().cellRect(cell).adjusted(1.5, 1.5, -1, -1), 4, 4);
    }
    if (typing_.isWaiting() && scene().cursor && !scene().puzzle.isGiven(cursor_)) {
        const QRectF cell = boardLayout().cellRect(cursor_).adjusted(3, 3, -3, -3);
        QPainter painter(this);
        painter.fillRect(cell, currentTheme().cell);
        drawCentred(painter, cell.center(), "1_", themeFont(cell.height() * 0.55), currentTheme().muted);
    }
    if (scene().concealed) {
        const QRectF grid = boardLayout().view();
        QPainter painter(this);
        painter.fillRect(grid.adjusted(2, 2, -1, -1), currentTheme().cell);
        drawCentred(painter, grid.center() - QPointF(0, textSize() * 3.5), Tr::tr("Paused"),
                    themeFont(textSize() * 2.2, QFont::DemiBold), currentTheme().text);
    }
}

} // namespace nonet
