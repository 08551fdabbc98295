#include "ui/home/shelf_view.h"

#include "core/text/phrases.h"
#include "ui/board/miniature.h"
#include "ui/panels/lazy_rows.h"
#include "ui/style/style.h"
#include "ui/style/widgets.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace nonet {
namespace {

class ShelfDelegate : public QStyledItemDelegate {
public:
    explicit ShelfDelegate(ShelfView& view) : QStyledItemDelegate(&view), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return view_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const ShelfView::Item item = view_.itemAt(index.row());
        const QRectF card = QRectF(option.rect).adjusted(1, 1, -kSpacing - 2, -kSpacing - 2);
        const QRectF inside = card.marginsRemoved(QMarginsF() + textSize() * 0.7);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(theme.panel);
        painter->setPen(index == view_.currentIndex() ? QPen(theme.accent, 2) : QPen(Qt::NoPen));
        painter->drawRoundedRect(card, 12, 12);
        paintMiniature(*painter, QRectF(inside.topLeft(), QSizeF(1, 1) * inside.height()), item.puzzle, item.entries);
        QRectF room = inside.adjusted(inside.height() + textSize() * 0.9, 0, 0, 0);
        const auto write = [&](const QString& text, Qt::Alignment alignment) {
            painter->drawText(room, static_cast<int>(alignment),
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, qRound(room.width())));
            room.setTop(room.top() + (text.isEmpty() ? 0 : textSize() * 1.55));
        };
        painter->setFont(themeFont(textSize() * 1.08, QFont::DemiBold));
        painter->setPen(theme.text);
        write(item.title, Qt::AlignTop);
        painter->setFont(themeFont(textSize() * 0.95));
        painter->setPen(theme.muted);
        write(item.kind, Qt::AlignTop);
        write(item.standing, Qt::AlignTop);
        write(item.date, Qt::AlignBottom);
        painter->restore();
    }

private:
    ShelfView& view_;
};

} // namespace

ShelfView::ShelfView()
{
    setLook(*this, "shelf");
    setItemDelegate(new ShelfDelegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ShelfView::present(int count, std::function<Item(int)> read)
{
    const std::unique_ptr<QAbstractItemModel> before(model());
    const std::unique_ptr<QItemSelectionModel> selectionBefore(selectionModel());
    read_ = std::move(read);
    items_.clear();
    auto* rows = new LazyRows(
        count,
        [this](int row) {
            const Item& item = itemAt(row);
            return seriesOf({item.title, item.standing, item.date});
        },
        this);
    rows->stopSearchingByKey();
    setModel(rows);
}

const ShelfView::Item& ShelfView::itemAt(int row) const
{
    if (!items_.contains(row)) {
        items_.insert(row, new Item(read_(row)));
    }
    return *items_.object(row);
}

void ShelfView::resizeEvent(QResizeEvent* event)
{
    // With room for the scroll bar, so that its coming does not move the cards.
    const int room = width() - qRound(textSize() * 1.6);
    setGridSize({room / std::max(1, room / qRound(textSize() * 24)), qRound(textSize() * 9.5)});
    QListView::resizeEvent(event);
}

} // namespace nonet
