#include "ui/panels/level_list.h"

#include "core/explain/names.h"
#include "ui/style/style.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace nonet {
namespace {

/// Looks the colours up when painting, so that they follow a change of theme.
class LevelDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->state &= ~QStyle::State_HasFocus;
        if (index.column() == 1) {
            option->palette.setColor(QPalette::Text, currentTheme().muted);
            option->displayAlignment = Qt::AlignRight | Qt::AlignVCenter;
        } else if (const QVariant level = index.data(Qt::UserRole); level.isValid()) {
            option->palette.setColor(QPalette::Text, currentTheme().ofLevel(static_cast<Level>(level.toInt())));
        }
    }
};

} // namespace

LevelList::LevelList(const QString& name)
{
    setAccessibleName(name);
    setItemDelegate(new LevelDelegate(this));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIndentation(qRound(textSize()));
    // The last column on show takes the rest, so a remark is cut short only where the room ends.
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
}

QTreeWidgetItem* LevelList::addRow(const QString& text, const QString& remark, std::optional<Level> level,
                                   QTreeWidgetItem* parent)
{
    auto* item = new QTreeWidgetItem({text, remark});
    if (level) {
        item->setData(0, Qt::UserRole, static_cast<int>(*level));
        item->setToolTip(0, levelName(*level));
    }
    item->setToolTip(1, remark);
    (parent != nullptr ? parent : invisibleRootItem())->addChild(item);
    return item;
}

std::optional<int> LevelList::chosenIndex() const
{
    const QList<QTreeWidgetItem*> rows = selectedItems();
    const QVariant index = rows.isEmpty() ? QVariant() : rows.first()->data(1, Qt::UserRole);
    return index.isValid() ? std::optional(index.toInt()) : std::nullopt;
}

} // namespace nonet
