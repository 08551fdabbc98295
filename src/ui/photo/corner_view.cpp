#include "ui/photo/corner_view.h"

#include "core/text/tr.h"
#include "ui/style/style.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace nonet {
namespace {

constexpr double kDotRadius = 10;

} // namespace

CornerView::CornerView()
{
    setAccessibleName(Tr::tr("The corners of the grid"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CornerView::present(const QImage& picture, const std::optional<photo::Corners>& corners)
{
    picture_ = picture;
    scaled_ = {};
    QRectF square(QPointF(), QSizeF(1, 1) * std::min(picture.width(), picture.height()) * 0.6);
    square.moveCenter(QRectF(picture.rect()).center());
    dots_ = {square.topLeft(), square.topRight(), square.bottomRight(), square.bottomLeft()};
    if (corners) {
        std::ranges::transform(*corners, dots_.begin(),
                               [](photo::Point corner) { return QPointF(corner.x, corner.y); });
    }
    current_ = 0;
    update();
}

QPolygonF CornerView::outline() const
{
    const QPointF centre = std::accumulate(dots_.begin(), dots_.end(), QPointF()) / 4;
    QPolygonF sorted = dots_;
    std::ranges::sort(sorted, {},
                      [&](const QPointF& dot) { return std::atan2(dot.y() - centre.y(), dot.x() - centre.x()); });
    return sorted;
}

std::optional<photo::Corners> CornerView::corners() const
{
    constexpr double kLeastArea = 40 * 40;
    const QPolygonF dots = outline();
    photo::Corners corners;
    for (int index = 0; index < dots.size(); ++index) {
        const QPointF next = dots[(index + 1) % 4] - dots[index];
        const QPointF previous = dots[(index + 3) % 4] - dots[index];
        if (next.x() * previous.y() - next.y() * previous.x() < kLeastArea) {
            return std::nullopt;
        }
        corners[index] = {static_cast<float>(dots[index].x()), static_cast<float>(dots[index].y())};
    }
    return corners;
}

QTransform CornerView::placing() const
{
    const QSizeF room = QSizeF(size()) - QSizeF(2, 2) * (kDotRadius + 2);
    const double scale =
        std::min(room.width() / std::max(picture_.width(), 1), room.height() / std::max(picture_.height(), 1));
    return QTransform::fromTranslate((width() - picture_.width() * scale) / 2,
                                     (height() - picture_.height() * scale) / 2)
        .scale(scale, scale);
}

void CornerView::paintEvent(QPaintEvent* /*event*/)
{
    const QRect target = placing().mapRect(picture_.rect());
    if (const QSize size = target.size() * devicePixelRatio(); scaled_.size() != size && !picture_.isNull()) {
        // In two steps, since smoothing all of a large photo would make the window stutter.
        scaled_ = picture_.scaled((size * 2).boundedTo(picture_.size()))
                      .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    QPainter painter(this);
    painter.drawImage(target, scaled_);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPolygonF grid = placing().map(outline());
    QPainterPath outside;
    outside.addRect(target);
    outside.addPolygon(grid);
    painter.fillPath(outside, QColor(0, 0, 0, 90));
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(lightTheme().accent, 2)}) {
        painter.setPen(pen);
        painter.drawPolygon(grid);
    }
    painter.setPen(QPen(Qt::white, 2));
    for (int index = 0; index < dots_.size(); ++index) {
        QColor fill = index == current_ ? lightTheme().warning : lightTheme().accent;
        fill.setAlphaF(0.7F);
        painter.setBrush(fill);
        painter.drawEllipse(placing().map(dots_[index]), kDotRadius, kDotRadius);
    }
}

void CornerView::moveDot(const QPointF& inWidget)
{
    const QPointF point = placing().inverted().map(inWidget);
    dots_[current_] = {std::clamp<double>(point.x(), 0, picture_.width()),
                       std::clamp<double>(point.y(), 0, picture_.height())};
    update();
    emit moved();
}

void CornerView::mousePressEvent(QMouseEvent* event)
{
    const auto distance = [&](const QPointF& dot) { return QLineF(placing().map(dot), event->position()).length(); };
    current_ = static_cast<int>(std::ranges::min_element(std::as_const(dots_), {}, distance) - dots_.cbegin());
    moveDot(event->position());
}

void CornerView::mouseMoveEvent(QMouseEvent* event)
{
    moveDot(event->position());
}

void CornerView::keyPressEvent(QKeyEvent* event)
{
    constexpr std::array kArrows{QPointF(-1, 0), QPointF(0, -1), QPointF(1, 0), QPointF(0, 1)};
    const int key = event->key();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        moveDot(placing().map(dots_[current_]) +
                kArrows[key - Qt::Key_Left] * (event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 6));
    } else if (key == Qt::Key_Space) {
        current_ = (current_ + 1) % 4;
        update();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit accepted();
    } else {
        event->ignore();
    }
}

} // namespace nonet
