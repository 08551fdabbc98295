#include "ui/photo/photo_view.h"

#include "core/photo/sight.h"
#include "core/text/tr.h"
#include "ui/style/style.h"

#include <QMouseEvent>
#include <QPainter>

namespace nonet {

PhotoView::PhotoView()
{
    setAccessibleName(Tr::tr("Your picture"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PhotoView::present(const QImage& straightened, const BoardScene& scene)
{
    if (straightened.cacheKey() != picture_.cacheKey()) {
        picture_ = straightened;
        scaled_ = {};
    }
    puzzle_ = scene.puzzle;
    unsure_ = scene.unsure | scene.highlights.targetCells;
    cursor_ = scene.cursor;
    update();
}

void PhotoView::paintEvent(QPaintEvent* /*event*/)
{
    // Enough to show the grid's own frame.
    constexpr int kAround = 7;
    const BoardLayout layout = boardLayout();
    const double rim = layout.side() * kAround / photo::kCellPixels;
    const QRect target = layout.grid().adjusted(-rim, -rim, rim, rim).toRect();
    if (const QSize size = target.size() * devicePixelRatio(); scaled_.size() != size && !picture_.isNull()) {
        constexpr int kCut = photo::kMarginPixels - kAround;
        scaled_ = picture_.copy(picture_.rect().adjusted(kCut, kCut, -kCut, -kCut))
                      .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    QPainter painter(this);
    painter.drawImage(target, scaled_);
    painter.setRenderHint(QPainter::Antialiasing);
    const double width = std::max(layout.span() / 220, 2.0);
    const auto frame = [&](Cell cell, const QColor& colour) {
        // On a white line, since a photo may have any colour. Outside the cell, since a sum may touch its edge.
        const QMarginsF gap = QMarginsF() + (width + 1);
        for (const QPen& pen : {QPen(Qt::white, width + 2), QPen(colour, width)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(layout.cellRect(cell) + gap, width, width);
        }
    };
    for (const Cell cell : unsure_) {
        frame(cell, lightTheme().warning);
    }
    if (cursor_) {
        frame(*cursor_, lightTheme().accent);
    }
}

void PhotoView::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<Cell> cell = boardLayout().cellAt(event->position())) {
        emit clicked(*cell);
    }
}

QImage closeUpOf(const QImage& straightened, const Geometry& geometry, Cell cell)
{
    constexpr int kAround = 10;
    const QPoint corner = QPoint(geometry.columnOf(cell), geometry.rowOf(cell)) * photo::kCellPixels +
                          QPoint(photo::kMarginPixels, photo::kMarginPixels);
    return straightened.copy(
        QRect(corner, QSize(photo::kCellPixels, photo::kCellPixels)).adjusted(-kAround, -kAround, kAround, kAround));
}

} // namespace nonet
