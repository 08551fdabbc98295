// Every role has a shape as well as a colour: a disc for a reason, a square for its counterpart, a struck ring for an
// elimination, a solid line for a strong link and a dashed one for a weak link.

#include "core/text/phrases.h"
#include "render/canvas.h"

#include <QPainterPath>

#include <algorithm>

namespace nonet {
namespace {

using Role = Highlights::Role;

double markRadius(const BoardLayout& layout)
{
    return layout.noteFontSize() * 0.68;
}

double lineWidth(const Canvas& canvas)
{
    return std::max(1.2, canvas.layout.span() / 400) * (canvas.theme.isHeavy ? 1.5 : 1);
}

bool fillsItsCell(const BoardScene& scene, const Highlights::Mark& mark)
{
    return mark.role == Role::Placed && !scene.highlights.keepsCandidates;
}

void paintLink(const Canvas& canvas, const Highlights::Link& link)
{
    const BoardLayout& layout = canvas.layout;
    const QLineF straight(layout.noteRect(link.from).center(), layout.noteRect(link.to).center());
    const double radius = markRadius(layout);
    if (straight.length() < 2.6 * radius) {
        return;
    }
    // The bend keeps links along one line apart, and off the notes between their ends.
    const QLineF normal = straight.normalVector().unitVector();
    const QPointF offset = (normal.p2() - normal.p1()) * std::min(straight.length() * 0.16, layout.side() * 0.55);
    const QPointF bend = straight.center() + (layout.grid().contains(straight.center() + offset) ? offset : -offset);
    const auto towardsBend = [&](const QPointF& from, double distance) {
        QLineF line(from, bend);
        line.setLength(distance);
        return line.p2();
    };
    QPainterPath path(towardsBend(straight.p1(), radius));
    const QPointF tip = towardsBend(straight.p2(), radius * 1.05);
    path.quadTo(bend, tip);
    const QColor colour = link.strong ? canvas.theme.accent : canvas.theme.opposite;
    canvas.painter.strokePath(path,
                              QPen(colour, lineWidth(canvas), link.strong ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
    if (link.directed) {
        QLineF barb(tip, bend);
        barb.setLength(radius * 0.95);
        QPolygonF head{{tip}};
        for (const double turn : {24.0, -48.0}) {
            barb.setAngle(barb.angle() + turn);
            head << barb.p2();
        }
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(colour);
        canvas.painter.drawPolygon(head);
    }
}

void paintRay(const Canvas& canvas, const Highlights::Ray& ray)
{
    const double side = canvas.layout.side();
    const QPointF target = canvas.layout.cellRect(ray.to).center();
    const Geometry& geometry = canvas.geometry();
    if (geometry.rowOf(ray.from) == geometry.rowOf(ray.to) ||
        geometry.columnOf(ray.from) == geometry.columnOf(ray.to)) {
        QLineF line(canvas.layout.cellRect(ray.from).center(), target);
        line.setP1(line.pointAt(side * 0.38 / line.length()));
        canvas.painter.setPen(QPen(mixed(canvas.theme.cell, canvas.theme.accent, 0.5), lineWidth(canvas)));
        canvas.painter.drawLine(line);
    }
}

void paintCross(const Canvas& canvas, Cell cell)
{
    const QPointF centre = canvas.layout.cellRect(cell).center();
    const double arm = canvas.layout.side() * 0.15;
    canvas.painter.setPen(QPen(canvas.theme.warning, lineWidth(canvas) * 1.3, Qt::SolidLine, Qt::RoundCap));
    canvas.painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
    canvas.painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
}

void paintRing(const Canvas& canvas, Cell cell, const QBrush& inside)
{
    const bool labelled = canvas.layout.hasLabels();
    const double side = canvas.layout.side();
    const double radius = side * (labelled ? 0.31 : 0.38);
    canvas.painter.setPen(QPen(canvas.theme.accent, lineWidth(canvas)));
    canvas.painter.setBrush(inside);
    canvas.painter.drawEllipse(canvas.layout.cellRect(cell).center() + QPointF(0, labelled ? side * 0.04 : 0), radius,
                               radius);
}

void paintMark(const Canvas& canvas, const Highlights::Mark& mark)
{
    QPainter& painter = canvas.painter;
    const Theme& theme = canvas.theme;
    const BoardLayout& layout = canvas.layout;
    const QString digit = digitName(mark.candidate.digit);
    if (fillsItsCell(canvas.scene, mark)) {
        const double drop = layout.hasLabels() ? layout.side() * 0.04 : 0;
        paintRing(canvas, mark.candidate.cell, theme.accent);
        drawCentred(painter, layout.cellRect(mark.candidate.cell).center() + QPointF(0, drop), digit,
                    themeFont(layout.side() * 0.44, QFont::DemiBold), theme.onAccent);
        return;
    }
    const QPointF centre = layout.noteRect(mark.candidate).center();
    const double radius = std::min(markRadius(layout), layout.noteRect(mark.candidate).height() * 0.49);
    const QPointF diagonal = QPointF(radius, -radius) * 0.7;
    QColor ink = theme.warning;
    // What holds only under a second supposition is hollow.
    const auto dress = [&](const QColor& colour) {
        painter.setPen(mark.inner ? QPen(colour, lineWidth(canvas)) : QPen(Qt::NoPen));
        painter.setBrush(mark.inner ? theme.cell : colour);
        ink = mark.inner ? colour : theme.onAccent;
    };
    if (mark.role == Role::Eliminated) {
        painter.setPen(QPen(theme.warning, lineWidth(canvas) * 0.9));
        painter.setBrush(theme.cell);
        painter.drawEllipse(centre, radius, radius);
        // The stroke stays clear of the digit, which must still be read.
        painter.drawLine(centre - diagonal * 1.3, centre - diagonal * 0.62);
        painter.drawLine(centre + diagonal * 0.62, centre + diagonal * 1.3);
        painter.setPen(QPen(mixed(theme.cell, theme.warning, 0.6), lineWidth(canvas) * 0.6));
        painter.drawLine(centre - diagonal, centre + diagonal);
    } else if (mark.role == Role::Opposite) {
        dress(theme.opposite);
        painter.drawRoundedRect(QRectF(centre - QPointF(radius, radius) * 0.86, QSizeF(radius, radius) * 1.72), 1.5,
                                1.5);
    } else {
        dress(theme.accent);
        painter.drawEllipse(centre, radius, radius);
    }
    if (mark.role == Role::Placed) {
        painter.setPen(QPen(theme.warning, lineWidth(canvas)));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, radius * 1.25, radius * 1.25);
    }
    drawCentred(painter, centre, digit, themeFont(layout.noteFontSize() * 0.94, QFont::DemiBold), ink);
}

/// A cell of the pattern that has no marked candidate, or one that an erasure is aimed at.
void paintFrame(const Canvas& canvas, Cell cell, const QColor& colour, Qt::PenStyle style)
{
    const double inset = canvas.layout.side() * 0.035;
    canvas.painter.setPen(QPen(colour, lineWidth(canvas) * 1.2, style));
    canvas.painter.setBrush(Qt::NoBrush);
    canvas.painter.drawRoundedRect(canvas.layout.cellRect(cell).adjusted(inset + 0.5, inset + 0.5, -inset, -inset),
                                   inset * 2, inset * 2);
}

void paintHatching(const Canvas& canvas, Cell cell)
{
    constexpr int kStrokes = 4;
    const QRectF rect = canvas.layout.cellRect(cell);
    canvas.painter.setPen(QPen(mixed(canvas.theme.cell, canvas.theme.accent, 0.4), lineWidth(canvas) * 0.8));
    for (int stroke = 1; stroke <= kStrokes; ++stroke) {
        const double along = rect.width() * stroke / kStrokes;
        canvas.painter.drawLine(rect.topLeft() + QPointF(along, 0), rect.topLeft() + QPointF(0, along));
        canvas.painter.drawLine(rect.bottomRight() - QPointF(along, 0), rect.bottomRight() - QPointF(0, along));
    }
}

/// The letters stand on the top edge of each cell, between the places of its notes.
void paintSets(const Canvas& canvas)
{
    const std::vector<Highlights::Set>& sets = canvas.scene.highlights.sets;
    const double radius = markRadius(canvas.layout) * 0.82;
    for (int index = 0; index < std::ssize(sets); ++index) {
        for (const Cell cell : sets[index].cells) {
            paintFrame(canvas, cell, canvas.theme.ofSet(index), Qt::SolidLine);
        }
    }
    std::array<int, kMaxCells> letters{};
    for (int index = 0; index < std::ssize(sets); ++index) {
        const QColor colour = canvas.theme.ofSet(index);
        for (const Cell cell : sets[index].cells) {
            const QPointF centre = canvas.layout.cellRect(cell).topRight() -
                                   QPointF(canvas.layout.side() * (0.35 + 0.3 * letters[cell]++), 0);
            canvas.painter.setPen(QPen(colour, lineWidth(canvas)));
            canvas.painter.setBrush(canvas.theme.cell);
            canvas.painter.drawRoundedRect(QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius)),
                                           3, 3);
            drawCentred(canvas.painter, centre, sets[index].letter, themeFont(radius * 1.5, QFont::DemiBold), colour);
        }
    }
}

} // namespace

bool isDrawnByArgument(const BoardScene& scene, Candidate candidate)
{
    return std::ranges::count(scene.highlights.rays, candidate.cell, &Highlights::Ray::to) > 0 ||
           std::ranges::any_of(scene.highlights.marks, [&](const Highlights::Mark& mark) {
               return mark.candidate == candidate ||
                      (mark.candidate.cell == candidate.cell && fillsItsCell(scene, mark));
           });
}

void paintArgumentLines(const Canvas& canvas)
{
    const Highlights& highlights = canvas.scene.highlights;
    CellSet marked;
    for (const Highlights::Mark& mark : highlights.marks) {
        marked.insert(mark.candidate.cell);
    }
    for (const Cell cell : highlights.hatched) {
        paintHatching(canvas, cell);
    }
    for (const Highlights::Set& set : highlights.sets) {
        marked |= set.cells;
    }
    paintSets(canvas);
    for (const Cell cell : highlights.reasonCells - marked - highlights.targetCells - highlights.blockers) {
        paintFrame(canvas, cell, canvas.theme.accent, Qt::DotLine);
    }
    for (const Cell cell : highlights.targetCells - marked) {
        paintFrame(canvas, cell, canvas.theme.warning, Qt::SolidLine);
    }
    for (const Highlights::Ray& ray : highlights.rays) {
        paintRay(canvas, ray);
    }
    for (const Highlights::Link& link : highlights.links) {
        paintLink(canvas, link);
    }
}

void paintArgumentMarks(const Canvas& canvas)
{
    const Highlights& highlights = canvas.scene.highlights;
    for (const Highlights::Ray& ray : highlights.rays) {
        paintCross(canvas, ray.to);
    }
    for (const Cell cell : highlights.blockers) {
        paintRing(canvas, cell, Qt::NoBrush);
    }
    for (const Highlights::Mark& mark : highlights.marks) {
        paintMark(canvas, mark);
    }
}

} // namespace nonet
