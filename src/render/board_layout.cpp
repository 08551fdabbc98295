#include "render/board_layout.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace nonet {

namespace {

bool writesIntoCells(const Rule& rule)
{
    return std::visit(Overloaded{[](const Regions&) { return false; }, [](const Cage&) { return true; }}, rule);
}

} // namespace

BoardLayout::BoardLayout(const QRectF& bounds, const Puzzle& puzzle, bool withCoordinates, double pixelRatio)
    : puzzle_(puzzle), extent_(puzzle.geometry().layout().extent()), noteRows_(puzzle.geometry().layout().boxHeight()),
      noteColumns_(puzzle.size() / noteRows_), labelled_(std::ranges::any_of(puzzle.ruleset().rules, writesIntoCells)),
      withCoordinates_(withCoordinates), pixelRatio_(pixelRatio)
{
    const double room = std::min(bounds.width(), bounds.height());
    const double frame = std::max(2.0, room * 0.005);
    const double lead = withCoordinates ? std::max(18.0, room * 0.036) : frame;
    side_ = std::max(1.0, std::floor((room - lead - frame) / extent_ * pixelRatio)) / pixelRatio;
    const double used = lead + side_ * extent_ + frame;
    const QPointF corner = bounds.center() - QPointF(used, used) / 2 + QPointF(lead, lead);
    origin_ = QPointF((corner * pixelRatio).toPoint()) / pixelRatio;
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
    return puzzle_.geometry().findCell(row, column);
}

QRectF BoardLayout::noteArea(Cell cell) const
{
    const QMarginsF shares = labelled_ ? QMarginsF(0.11, 0.28, 0.11, 0.085) : QMarginsF(0.05, 0.05, 0.05, 0.05);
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
    constexpr double kUsualColumns = 3;
    return side_ * (labelled_ ? 0.205 : 0.225) * std::min(1.0, kUsualColumns / noteColumns_);
}

Digit BoardLayout::noteAt(Cell cell, const QPointF& point) const
{
    return std::ranges::min(DigitSet::lowest(puzzle_.size()).toVector(), {}, [&](Digit digit) {
        return QLineF(noteRect({cell, digit}).center(), point).length();
    });
}

} // namespace nonet
