#include "render/board_layout.h"

#include "core/text/phrases.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace nonet {

BoardLayout::BoardLayout(const QRectF& bounds, const Puzzle& puzzle, bool withCoordinates, double pixelRatio,
                         const Zoom& zoom)
    : puzzle_(puzzle), extent_(puzzle.geometry().layout().extent()), noteRows_(puzzle.geometry().layout().boxHeight()),
      noteColumns_(puzzle.size() / noteRows_), labelled_(puzzle.ruleset().has<Cage>()),
      hasEdgeMarks_(puzzle.ruleset().has<EdgeMark>()), withCoordinates_(withCoordinates), pixelRatio_(pixelRatio)
{
    const double room = std::min(bounds.width(), bounds.height());
    const double frame = std::max(2.0, room * 0.005);
    const double lead = withCoordinates ? std::max(18.0, room * 0.04) : frame;
    side_ = std::max(1.0, std::floor((room - lead - frame) / extent_ * pixelRatio)) / pixelRatio;
    const double used = lead + side_ * extent_ + frame;
    const QPointF corner = bounds.center() - QPointF(used, used) / 2 + QPointF(lead, lead);
    const auto onPixel = [&](const QPointF& point) { return QPointF((point * pixelRatio).toPoint()) / pixelRatio; };
    origin_ = onPixel(corner);
    view_ = grid();
    if (zoom.factor > 1) {
        side_ = std::floor(side_ * zoom.factor * pixelRatio) / pixelRatio;
        const QRectF free = bounds.adjusted(lead, lead, -frame, -frame);
        const QSizeF shown = free.size().boundedTo(grid().size());
        view_ = QRectF(onPixel(free.center() - QPointF(shown.width(), shown.height()) / 2), shown);
        const QPointF wanted = view_.center() - zoom.centre * side_;
        origin_ = onPixel({std::clamp(wanted.x(), view_.left() - (grid().width() - shown.width()), view_.left()),
                           std::clamp(wanted.y(), view_.top() - (grid().height() - shown.height()), view_.top())});
    }
}

double BoardLayout::snapped(double length) const
{
    return std::max(1.0, std::round(length * pixelRatio_)) / pixelRatio_;
}

QRectF BoardLayout::cellRect(Cell cell) const
{
    const Geometry& geometry = puzzle_.geometry();
    return {origin_ + QPointF(geometry.columnOf(cell), geometry.rowOf(cell)) * side_, QSizeF(side_, side_)};
}

std::optional<Cell> BoardLayout::cellAt(const QPointF& point) const
{
    const auto column = static_cast<int>(std::floor((point.x() - origin_.x()) / side_));
    const auto row = static_cast<int>(std::floor((point.y() - origin_.y()) / side_));
    return view_.contains(point) ? puzzle_.geometry().findCell(row, column) : std::nullopt;
}

QRectF BoardLayout::noteArea(Cell cell) const
{
    const double rim = hasEdgeMarks_ ? 0.115 : 0.05;
    const QMarginsF shares =
        labelled_ ? QMarginsF(0.11, 0.28, 0.11, std::max(rim, 0.085)) : QMarginsF(rim, rim, rim, rim);
    return cellRect(cell).marginsRemoved(shares * side_);
}

QRectF BoardLayout::noteRect(const QRectF& area, Digit digit) const
{
    const int row = (digit - 1) / noteColumns_;
    const QSizeF slot(area.width() / noteColumns_, area.height() / noteRows_);
    return {area.topLeft() + QPointF((digit - 1) % noteColumns_ * slot.width(), row * slot.height()), slot};
}

double BoardLayout::noteFontSize() const
{
    constexpr int kUsualRows = 3;
    // Two figures need the width that one leaves to spare.
    const bool isCrowded = puzzle_.size() > kClassicSize && !areDigitsLetters();
    const double usual = labelled_ || hasEdgeMarks_ ? 0.205 : 0.225;
    const double inRows = usual * (noteRows_ > kUsualRows ? noteArea(0).height() / side_ : 1);
    return side_ * (isCrowded ? std::min(inRows, 0.19) : inRows);
}

Digit BoardLayout::noteAt(Cell cell, const QPointF& point) const
{
    return std::ranges::min(DigitSet::lowest(puzzle_.size()).toVector(), {}, [&](Digit digit) {
        return QLineF(noteRect({cell, digit}).center(), point).length();
    });
}

} // namespace nonet
