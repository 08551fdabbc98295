#include "ui/board/viewport.h"

#include <algorithm>

namespace nonet {
namespace {

constexpr double kStep = 1.35;
constexpr double kFewestCellsAcross = 7;

} // namespace

bool Viewport::canZoom(int direction) const
{
    return direction > 0 ? zoom_.factor < largestFactor() : zoom_.factor > 1;
}

void Viewport::reset()
{
    zoom_ = {};
    chosenFactor_ = 1;
}

void Viewport::zoomBy(int direction, const QPointF& centre)
{
    const double factor = std::min(direction > 0 ? zoom_.factor * kStep : zoom_.factor / kStep, largestFactor());
    // Less than half a step from the whole board is the whole board.
    chosenFactor_ = factor * factor < kStep ? 1 : factor;
    zoom_ = {chosenFactor_, centre};
}

void Viewport::zoomTo(const QRectF& part)
{
    chosenFactor_ = std::min(factorToFit(part), largestFactor());
    zoom_ = {chosenFactor_, part.center()};
}

void Viewport::reveal(const QRectF& part)
{
    zoom_ = {std::min(chosenFactor_, factorToFit(part)), partOnShow().center()};
    const QRectF shown = partOnShow();
    const auto shift = [](double before, double after) { return std::min(0.0, before) + std::max(0.0, after); };
    zoom_.centre = shown.center() + QPointF(shift(part.left() - shown.left(), part.right() - shown.right()),
                                            shift(part.top() - shown.top(), part.bottom() - shown.bottom()));
}

void Viewport::panBy(const QPointF& pixels)
{
    zoom_.centre = partOnShow().center() - pixels / layoutAt_(zoom_).side();
}

double Viewport::largestFactor() const
{
    const int extent = layoutAt_({}).extent();
    return extent > kClassicSize ? extent / kFewestCellsAcross : 1;
}

double Viewport::factorToFit(const QRectF& part) const
{
    const QSizeF room = layoutAt_({largestFactor(), {}}).view().size();
    return std::max(1.0, std::min(room.width() / part.width(), room.height() / part.height()) / layoutAt_({}).side());
}

QRectF Viewport::partOnShow() const
{
    const BoardLayout layout = layoutAt_(zoom_);
    return {(layout.view().topLeft() - layout.grid().topLeft()) / layout.side(), layout.view().size() / layout.side()};
}

QRectF boundsOf(const Geometry& geometry, CellSet cells, double margin)
{
    QRectF bounds;
    for (const Cell cell : cells) {
        bounds |= QRectF(geometry.columnOf(cell), geometry.rowOf(cell), 1, 1);
    }
    const int extent = geometry.layout().extent();
    return bounds.adjusted(-margin, -margin, margin, margin) & QRectF(0, 0, extent, extent);
}

} // namespace nonet
