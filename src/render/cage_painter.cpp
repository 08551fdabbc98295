#include "render/canvas.h"

#include <QFontMetricsF>

namespace nonet {
namespace {

/// The outline of a cage as straight runs, each as long as it goes, so that dashes keep their rhythm.
QList<QLineF> outlineOf(const Canvas& canvas, CellSet cells)
{
    const BoardLayout& layout = canvas.layout;
    const double half = layout.side() / 2;
    const double inset = layout.cageInset();
    const auto inside = [&](QPoint at) {
        const std::optional<Cell> cell = canvas.geometry().findCell(at.y(), at.x());
        return cell && cells.contains(*cell);
    };
    QList<QLineF> lines;
    for (const Cell cell : cells) {
        const QPoint first(canvas.geometry().columnOf(cell), canvas.geometry().rowOf(cell));
        for (const QPoint out : {QPoint(0, -1), QPoint(0, 1), QPoint(-1, 0), QPoint(1, 0)}) {
            const QPoint along(std::abs(out.y()), std::abs(out.x()));
            const auto onEdge = [&](QPoint at) { return inside(at) && !inside(at + out); };
            if (!onEdge(first) || onEdge(first - along)) {
                continue;
            }
            QPoint last = first;
            while (onEdge(last + along)) {
                last += along;
            }
            // At an inner corner the line runs on into the next cell.
            const QPointF start = layout.cellRect(cell).center() + QPointF(out) * (half - inset);
            lines << QLineF(start - QPointF(along) * (half + (inside(first - along) ? inset : -inset)),
                            start + QPointF(last - first) * layout.side() +
                                QPointF(along) * (half + (inside(last + along) ? inset : -inset)));
        }
    }
    return lines;
}

} // namespace

void paintCage(const Canvas& canvas, const Cage& cage)
{
    if (!canvas.cellsOnShow.intersects(cage.cells)) {
        return;
    }
    const BoardLayout& layout = canvas.layout;
    QPainter& painter = canvas.painter;
    const double width = layout.snapped(layout.span() / (canvas.theme.isHeavy ? 400 : 700));
    const bool roomy = canvas.theme.isGrey && canvas.scene.corner == Marks{} && canvas.scene.entries == Grid();
    const QFont font = themeFont(
        std::min(layout.side(), layout.span() / 6.5) * 0.205 * (roomy ? canvas.theme.emphasis : 1), QFont::DemiBold);

    const bool counted = canvas.scene.highlights.cages.intersects(cage.cells);
    const QString sum = cage.sum != 0 ? QString::number(cage.sum) : QString();
    const double inset = layout.cageInset();
    const QSizeF labelSize =
        cage.sum == 0 ? QSizeF(0, 0)
                      : QSizeF(QFontMetricsF(font, painter.device()).horizontalAdvance(sum) + font.pixelSize() * 0.3,
                               font.pixelSize());
    const QRectF label(layout.cellRect(cage.cells.first()).topLeft() + QPointF(inset, inset) * 0.8, labelSize);

    QPen pen(counted ? canvas.theme.accent : mixed(canvas.theme.note, canvas.theme.cell, 0.15), width,
             Qt::CustomDashLine, Qt::FlatCap);
    pen.setDashPattern({3.5, 3});
    painter.setPen(pen);
    for (QLineF line : outlineOf(canvas, cage.cells)) {
        line.translate(width / 2, width / 2);
        if (label.contains(line.p1())) {
            line.setP1(line.dx() > line.dy() ? QPointF(label.right(), line.y1())
                                             : QPointF(line.x1(), label.bottom() + width));
        }
        painter.drawLine(line);
    }
    drawCentred(painter, label.center(), sum, font, counted ? canvas.theme.entry : canvas.theme.text);
}

} // namespace nonet
