#include "ui/panels/level_list.h"

#include "core/explain/names.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"
#include "ui/style/style.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace nonet {
namespace {

constexpr int kRemarkRole = Qt::UserRole + 1;
constexpr int kIndexRole = Qt::UserRole + 2;

/// Half the name of a cell would be another cell's, or none.
QString wordsThatFit(const QString& text, const QFontMetrics& metrics, int width)
{
    QStringList words = text.split(' ');
    QString shown = text;
    while (metrics.horizontalAdvance(shown) > width && !words.isEmpty()) {
        words.removeLast();
        shown = words.isEmpty() ? QString() : words.join(' ') + u'…';
    }
    return shown;
}

/// Looks the colours up when painting, so that they follow a change of theme. A remark gets all the room that its own
/// row's name leaves, which a second column would not give it.
class LevelDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int kRim = 9;
        QStyledItemDelegate::paint(painter, option, index);
        QStyleOptionViewItem name = option;
        initStyleOption(&name, index);
        const QRect room = option.rect.adjusted(name.fontMetrics.horizontalAdvance(name.text) + 2 * kRim, 0, -kRim, 0);
        painter->setFont(option.font);
        painter->setPen(currentTheme().muted);
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter,
                          wordsThatFit(index.data(kRemarkRole).toString(), option.fontMetrics, room.width()));
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->state &= ~QStyle::State_HasFocus;
        if (const QVariant level = index.data(Qt::UserRole); level.isValid()) {
            option->palette.setColor(QPalette::Text, currentTheme().ofLevel(static_cast<Level>(level.toInt())));
        }
    }
};

} // namespace

LevelList::LevelList(const QString& name)
{
    setAccessibleName(name);
    setItemDelegate(new LevelDelegate(this));

    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIndentation(qRound(textSize()));
}

QTreeWidgetItem* LevelList::addRow(const QString& text, const QString& remark, std::optional<Level> level,
                                   QTreeWidgetItem* parent)
{
    auto* item = new QTreeWidgetItem({text});
    const QString whole = remark.isEmpty() ? text : headed(text, remark);
    item->setData(0, kRemarkRole, remark);
    item->setData(0, Qt::AccessibleTextRole, whole);
    if (level) {
        item->setData(0, Qt::UserRole, static_cast<int>(*level));
    }
    item->setToolTip(0, level ? fill("%1 (%2)", whole, levelName(*level)) : whole);
    (parent != nullptr ? parent : invisibleRootItem())->addChild(item);
    return item;
}

void LevelList::emphasise(QTreeWidgetItem& row)
{
    // Only its weight, so that its size follows the list's.
    QFont heavier;
    heavier.setWeight(QFont::DemiBold);
    row.setFont(0, heavier);
}

void LevelList::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    scrollToItem(currentItem());
}

void LevelList::setIndex(QTreeWidgetItem& row, int index)
{
    row.setData(0, kIndexRole, index);
}

std::optional<int> LevelList::chosenIndex() const
{
    const QList<QTreeWidgetItem*> rows = selectedItems();
    const QVariant index = rows.isEmpty() ? QVariant() : rows.first()->data(0, kIndexRole);
    return index.isValid() ? std::optional(index.toInt()) : std::nullopt;
}

} // namespace nonet
