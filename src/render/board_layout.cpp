#include "render/board_layout.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace nonet {

BoardLayout::BoardLayout(const QRectF& bounds, const Puzzle& puzzle, bool withCoordinates, double pixelRatio)
    : size_(puzzle.size()), caged_(!puzzle.cages().empty()), withCoordinates_(withCoordinates), pixelRatio_(pixelRatio)
{
    const double extent = std::min(bounds.width(), bounds.height());
    const double frame = std::max(2.0, extent * 0.005);
    const double lead = withCoordinates ? std::max(18.0, extent * 0.036) : frame;
    side_ = std::max(1.0, std::floor((extent - lead - frame) / size_ * pixelRatio)) / pixelRatio;
    const double used = lead + side_ * size_ + frame;
    const QPointF corner = bounds.center() - QPointF(used, used) / 2 + QPointF(lead, lead);
    origin_ = QPointF((corner * pixelRatio).toPoint()) / pixelRatio;
}

double BoardLayout::snapped(double length) const
{
    return std::max(1.0, std::round(length * pixelRatio_)) / pixelRatio_;
}

QRectF BoardLayout::cellRect(Cell cell) const
{
    const int row = cell / size_;
    return {origin_ + QPointF(cell % size_, row) * side_, QSizeF(side_, side_)};
}

std::optional<Cell> BoardLayout::cellAt(const QPointF& point) const
{
    const auto column = static_cast<int>(std::floor((point.x() - origin_.x()) / side_));
    const auto row = static_cast<int>(std::floor((point.y() - origin_.y()) / side_));
    return column < 0 || column >= size_ || row < 0 || row >= size_ ? std::nullopt
                                                                    : std::optional(row * size_ + column);
}

QRectF BoardLayout::noteArea(Cell cell) const
{
    const QMarginsF shares = caged_ ? QMarginsF(0.11, 0.28, 0.11, 0.085) : QMarginsF(0.05, 0.05, 0.05, 0.05);
    return cellRect(cell).marginsRemoved(shares * side_);
}

QRectF BoardLayout::noteRect(const QRectF& area, Digit digit) const
{
    const int columns = keypadColumns(size_);
    const int rows = size_ / columns;
    const int row = (digit - 1) / columns;
    const QSizeF slot(area.width() / columns, area.height() / rows);
    return {area.topLeft() + QPointF((digit - 1) % columns * slot.width(), row * slot.height()), slot};
}

double BoardLayout::noteFontSize() const
{
    return side_ * (caged_ ? 0.205 : 0.225);
}

Digit BoardLayout::noteAt(Cell cell, const QPointF& point) const
{
    return std::ranges::min(DigitSet::lowest(size_).toVector(), {}, [&](Digit digit) {
        return QLineF(noteRect({cell, digit}).center(), point).length();
    });
}

} // namespace nonet
