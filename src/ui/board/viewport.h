#pragma once

#include "render/board_layout.h"

#include <functional>

namespace nonet {

/// Which part of a large board is on show. All rectangles are counted in cells.
class Viewport {
public:
    explicit Viewport(std::function<BoardLayout(const Zoom&)> layoutAt) : layoutAt_(std::move(layoutAt)) {}

    const Zoom& zoom() const { return zoom_; }
    bool canZoom(int direction) const;
    void reset();

    /// One step in or out, around a point.
    void zoomBy(int direction, const QPointF& centre);
    /// From now on, as large as lets this part be seen.
    void zoomTo(const QRectF& part);
    /// Moves no further than it must. If the part does not fit, zooms out until the next one does.
    void reveal(const QRectF& part);
    void panBy(const QPointF& pixels);

private:
    double largestFactor() const;
    double factorToFit(const QRectF& part) const;
    QRectF partOnShow() const;

    std::function<BoardLayout(const Zoom&)> layoutAt_;
    Zoom zoom_;
    double chosenFactor_ = 1;
};

/// The rectangle around some cells, with a margin as far as the board has one.
QRectF boundsOf(const Geometry& geometry, CellSet cells, double margin);

} // namespace nonet
