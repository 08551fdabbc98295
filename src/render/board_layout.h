#pragma once

#include "core/model/puzzle.h"

#include <QRectF>

#include <optional>

namespace nonet {

/// Where the parts of a board lie within some bounds. Cell edges fall on device pixels, which keeps lines crisp.
class BoardLayout {
public:
    BoardLayout(const QRectF& bounds, const Puzzle& puzzle, bool withCoordinates, double pixelRatio = 1);

    int size() const { return size_; }
    double side() const { return side_; }
    QRectF grid() const { return {origin_, QSizeF(side_ * size_, side_ * size_)}; }
    bool hasCoordinates() const { return withCoordinates_; }
    /// A length, rounded to whole device pixels and at least one.
    double snapped(double length) const;

    QRectF cellRect(Cell cell) const;
    std::optional<Cell> cellAt(const QPointF& point) const;
    /// How far inside its cells a cage is drawn.
    double cageInset() const { return snapped(std::min(side_, grid().width() / kMaxSize * 1.3) * 0.07); }
    /// The part of a cell that notes may use: in a killer, it keeps clear of the cages and their sums.
    QRectF noteArea(Cell cell) const;
    /// The keypad position of a digit within an area.
    QRectF noteRect(const QRectF& area, Digit digit) const;
    QRectF noteRect(Candidate candidate) const { return noteRect(noteArea(candidate.cell), candidate.digit); }
    double noteFontSize() const;
    /// The digit whose keypad position is nearest to a point.
    Digit noteAt(Cell cell, const QPointF& point) const;

private:
    int size_;
    bool caged_;
    bool withCoordinates_;
    double pixelRatio_;
    double side_ = 0;
    QPointF origin_;
};

/// How many keys a row of the number pad has. Corner notes mirror it.
constexpr int keypadColumns(int size)
{
    return size == kBoardSizes[0] ? 2 : 3;
}

} // namespace nonet
