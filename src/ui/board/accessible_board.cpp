#include "ui/board/accessible_board.h"

#include "core/explain/rule_sentences.h"
#include "core/text/phrases.h"
#include "platform/desktop/announce.h"

#include <QAccessibleWidget>

namespace nonet {
namespace {

class AccessibleCell : public QAccessibleInterface, public QAccessibleTableCellInterface {
public:
    AccessibleCell(BoardWidget& board, Cell cell) : board_(board), cell_(cell) {}

    Cell cell() const { return cell_; }

    bool isValid() const override { return cell_ < geometry().cellCount(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(&board_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name && isValid() ? spokenCell(board_.scene(), cell_) : QString();
    }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    QRect rect() const override
    {
        return board_.boardLayout().cellRect(cell_).toRect().translated(board_.mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.selectable = state.focusable = true;
        state.selected = isSelected();
        state.focused = board_.hasFocus() && board_.scene().cursor == cell_;
        state.readOnly = board_.scene().puzzle.isGiven(cell_);
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableCellInterface ? static_cast<QAccessibleTableCellInterface*>(this) : nullptr;
    }

    bool isSelected() const override { return board_.scene().selection.contains(cell_); }
    int rowIndex() const override { return geometry().rowOf(cell_); }
    int columnIndex() const override { return geometry().columnOf(cell_); }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QAccessibleInterface* table() const override { return parent(); }

private:
    const Geometry& geometry() const { return board_.scene().puzzle.geometry(); }

    BoardWidget& board_;
    Cell cell_;
};

class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(BoardWidget& board) : QAccessibleWidget(&board, QAccessible::Table), board_(board)
    {
        renewCells();
    }

    ~AccessibleBoard() override { dropCells(); }

    Q_DISABLE_COPY_MOVE(AccessibleBoard)

    /// macOS remembers the row and the column of a cell, so another board must have other cells.
    void renewCells()
    {
        dropCells();
        for (const Cell cell : board_.scene().puzzle.geometry().allCells()) {
            cells_.push_back(QAccessible::registerAccessibleInterface(new AccessibleCell(board_, cell)));
        }
    }

    int childCount() const override { return static_cast<int>(cells_.size()); }
    QAccessibleInterface* child(int index) const override
    {
        return index >= 0 && index < childCount() ? QAccessible::accessibleInterface(cells_[index]) : nullptr;
    }
    QAccessibleInterface* focusChild() const override
    {
        return board_.hasFocus() ? child(board_.scene().cursor.value_or(-1)) : nullptr;
    }
    QAccessibleInterface* childAt(int x, int y) const override
    {
        return child(board_.boardLayout().cellAt(board_.mapFromGlobal(QPointF(x, y))).value_or(-1));
    }

    int indexOfChild(const QAccessibleInterface* candidate) const override
    {
        const auto* cell = dynamic_cast<const AccessibleCell*>(candidate);
        return cell != nullptr ? cell->cell() : -1;
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    int rowCount() const override { return board_.scene().puzzle.ruleset().layout.extent(); }
    int columnCount() const override { return rowCount(); }
    QAccessibleInterface* cellAt(int row, int column) const override
    {
        return child(board_.scene().puzzle.geometry().findCell(row, column).value_or(-1));
    }
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    QString rowDescription(int row) const override { return Noun(Tr::tr("row %1"), asText(row + 1)).in(); }
    QString columnDescription(int column) const override { return Noun(Tr::tr("column %1"), asText(column + 1)).in(); }
    int selectedCellCount() const override { return board_.scene().selection.size(); }

    QList<QAccessibleInterface*> selectedCells() const override
    {
        QList<QAccessibleInterface*> selected;
        for (const Cell cell : board_.scene().selection) {
            selected << child(cell);
        }
        return selected;
    }

    // Only cells are selected, never lines as such.
    int selectedRowCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    QList<int> selectedRows() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    void dropCells()
    {
        for (const QAccessible::Id cell : std::exchange(cells_, {})) {
            QAccessible::deleteAccessibleInterface(cell);
        }
    }

    BoardWidget& board_;
    std::vector<QAccessible::Id> cells_;
};

QAccessibleInterface* makeAccessibleBoard(const QString& /*className*/, QObject* object)
{
    auto* board = qobject_cast<BoardWidget*>(object);
    return board != nullptr ? new AccessibleBoard(*board) : nullptr;
}

QStringList spokenContents(const BoardScene& scene, Cell cell)
{
    if (const Digit digit = scene.digits()[cell]; digit != 0) {
        //: Digit %1.
        return {fill(scene.puzzle.isGiven(cell) ? Tr::tr("given %1") :
                                                //: Digit %1.
                         Tr::tr("entered %1"),
                     digitName(digit))};
    }
    QStringList parts{Tr::tr("empty")};
    if (scene.corner[cell].any()) {
        //: Digits %1.
        parts << fill(Tr::tr("notes %1"), digitList(scene.corner[cell]));
    }
    if (scene.centre[cell].any()) {
        //: Digits %1.
        parts << fill(Tr::tr("centre notes %1"), digitList(scene.centre[cell]));
    }
    return parts;
}

} // namespace

void installBoardAccessibility()
{
    QAccessible::installFactory(makeAccessibleBoard);
}

void reportBoardChange(BoardWidget& board, const BoardScene& before)
{
    const bool isNew = board.scene().puzzle.ruleset().layout != before.puzzle.ruleset().layout;
    if (auto* table = isNew ? dynamic_cast<AccessibleBoard*>(QAccessible::queryAccessibleInterface(&board)) : nullptr) {
        table->renewCells();
        QAccessibleTableModelChangeEvent reset(&board, QAccessibleTableModelChangeEvent::ModelReset);
        QAccessible::updateAccessibility(&reset);
    }
    const std::optional<Cell> cursor = board.scene().cursor;
    if (!QAccessible::isActive() || !cursor || !board.hasFocus()) {
        return;
    }
    const bool moved = isNew || cursor != before.cursor;
    if (moved || spokenCell(before, *cursor) != spokenCell(board.scene(), *cursor)) {
        QAccessibleEvent event(&board, moved ? QAccessible::Focus : QAccessible::NameChanged);
        event.setChild(*cursor);
        QAccessible::updateAccessibility(&event);
        // Orca ignores the new name of a cell, and Qt's bridge for Windows drops it.
        if (!moved) {
            announce(board, spokenCell(board.scene(), *cursor));
        }
    }
}

QString spokenCell(const BoardScene& scene, Cell cell)
{
    const Geometry& geometry = scene.puzzle.geometry();
    QStringList parts{Noun(Tr::tr("row %1"), asText(geometry.rowOf(cell) + 1)).in(),
                      houseName(geometry, geometry.houseOf(cell, HouseKind::Column)).in()};
    if (scene.concealed) {
        return seriesOf(parts);
    }
    parts << spokenContents(scene, cell);
    if (scene.clashes.contains(cell) || scene.wrong.contains(cell)) {
        parts << (scene.clashes.contains(cell) ? Tr::tr("clashes") : Tr::tr("wrong"));
    }
    if (scene.unsure.contains(cell)) {
        parts << Tr::tr("needs a second look");
    }
    if (scene.colours[cell] != 0) {
        parts << fill(Tr::tr("colour %1"), scene.colours[cell]);
    }
    if (scene.draftRegions || !geometry.hasBoxes()) {
        const int region = scene.draftRegions ? (*scene.draftRegions)[cell] : geometry.regionOf(cell) + 1;
        parts << (region == 0 ? Tr::tr("no region") : Noun(Tr::tr("region %1"), asText(region)).in());
    }
    return seriesOf(parts + rulesAt(scene.puzzle, cell));
}

} // namespace nonet
