#pragma once

#include "core/model/puzzle.h"

#include <QRectF>

#include <optional>

namespace nonet {

/// How much larger than would fit a board is shown, and around which point, counted in cells.
struct Zoom {
    double factor = 1;
    QPointF centre;
};

/// Where the parts of a board lie within some bounds. Cell edges fall on device pixels, which keeps lines crisp.
class BoardLayout {
public:
    BoardLayout(const QRectF& bounds, const Puzzle& puzzle, bool withCoordinates, double pixelRatio = 1,
                const Zoom& zoom = {});

    /// How many cells wide the board is.
    int extent() const { return extent_; }
    double side() const { return side_; }
    QRectF grid() const { return {origin_, QSizeF(side_ * extent_, side_ * extent_)}; }
    /// The part of it that is on show.
    QRectF view() const { return view_; }
    /// The width that lines and labels are in proportion to: that of the board, or of nine cells of a larger one.
    double span() const { return side_ * std::min(extent_, kClassicSize); }
    bool hasCoordinates() const { return withCoordinates_; }
    /// A length, rounded to whole device pixels and at least one.
    double snapped(double length) const;

    QRectF cellRect(Cell cell) const;
    std::optional<Cell> cellAt(const QPointF& point) const;
    /// Whether some rule writes into the top of cells, so that digits and notes stand lower and are smaller.
    bool hasLabels() const { return labelled_; }
    /// How far inside its cells a cage is drawn.
    double cageInset() const { return snapped(std::min(side_, span() / kClassicSize * 1.3) * 0.07); }
    /// The part of a cell that notes may use: it keeps clear of cages, their sums, and marks on edges.
    QRectF noteArea(Cell cell) const;
    /// The keypad position of a digit within an area.
    QRectF noteRect(const QRectF& area, Digit digit) const;
    QRectF noteRect(Candidate candidate) const { return noteRect(noteArea(candidate.cell), candidate.digit); }
    double noteFontSize() const;
    /// The digit whose keypad position is nearest to a point.
    Digit noteAt(Cell cell, const QPointF& point) const;

private:
    Puzzle puzzle_;
    int extent_;
    int noteRows_;
    int noteColumns_;
    bool labelled_;
    bool hasEdgeMarks_;
    bool withCoordinates_;
    double pixelRatio_;
    double side_ = 0;
    QPointF origin_;
    QRectF view_;
};

/// How many keys a row of the number pad has. Corner notes mirror it.
inline int keypadColumns(int size)
{
    return size / Layout{size}.boxHeight();
}

} // namespace nonet
