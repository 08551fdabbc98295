// Rules look as they do in print. None depends on a colour.

#include "render/canvas.h"

#include <QPainterPath>

namespace nonet {
namespace {

/// Those that are shaded, which the diagonals are not.
HouseSet shadedHouses(const Puzzle& puzzle)
{
    return filtered(puzzle.geometry().houses(HouseKind::Extra), [&](HouseId house) {
        return std::holds_alternative<ExtraHouse>(*puzzle.ruleOf(Reason::of(house)));
    });
}

/// One shade will do if there is one house, or if each is in one piece and apart from the others.
bool canShareOneShade(const Geometry& geometry, HouseSet houses)
{
    const auto standsApart = [&](HouseId house) {
        const CellSet cells = geometry.cellsOf(house);
        return geometry.isConnected(cells) &&
               !(cells | geometry.neighbours(cells)).intersects(geometry.cellsOf(houses.without(house)));
    };
    return houses.isSingle() || std::all_of(houses.begin(), houses.end(), standsApart);
}

QPolygonF centresOf(const Canvas& canvas, const std::vector<Cell>& cells)
{
    QPolygonF points;
    for (const Cell cell : cells) {
        points << canvas.layout.cellRect(cell).center();
    }
    return points;
}

QPen roundPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// Where shade alone does not tell houses apart, each has a shape in the corner of its cells.
void paintHouseBadges(const Canvas& canvas)
{
    const HouseSet houses = shadedHouses(canvas.scene.puzzle);
    if (canShareOneShade(canvas.geometry(), houses)) {
        return;
    }
    const double side = canvas.layout.side();
    int colour = 0;
    std::array<int, kMaxCells> earlier{};
    for (const HouseId house : houses) {
        colour = colour % kColourCount + 1;
        for (const Cell cell : canvas.geometry().cellsOf(house)) {
            const QPointF corner =
                canvas.layout.cellRect(cell).bottomLeft() + QPointF(0.06 + 0.18 * earlier[cell]++, -0.19) * side;
            drawMarkingShape(canvas.painter, QRectF(corner, QSizeF(side, side) * 0.13), colour,
                             canvas.theme.isGrey ? canvas.theme.ruleLine
                                                 : mixed(Theme::marking(colour), canvas.theme.text, 0.3));
        }
    }
}

/// Until the painter is restored. A thin line through a note would seem to strike it out.
void keepClearOfNotes(const Canvas& canvas, CellSet cells)
{
    const BoardLayout& layout = canvas.layout;
    QRegion free(layout.grid().toAlignedRect());
    for (const Cell cell : (cells & canvas.cellsOnShow) - canvas.scene.digits().filledCells()) {
        const QSizeF size = QSizeF(0.75, 1) * layout.noteFontSize();
        for (const Digit digit : canvas.scene.corner[cell]) {
            const QPointF centre = layout.noteRect(cornerArea(layout, canvas.scene, cell), digit).center();
            free -= QRectF(centre - QPointF(size.width(), size.height()) / 2, size).toRect();
        }
        for (const auto& [digit, rect] : centreNotePlaces(layout, canvas.scene, cell)) {
            free -= rect.toRect();
        }
    }
    canvas.painter.setClipRegion(free, canvas.painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
}

void paintDiagonal(const Canvas& canvas, const Diagonal& diagonal)
{
    const Geometry& geometry = canvas.geometry();
    keepClearOfNotes(canvas, geometry.cellsOf(filtered(geometry.houses(HouseKind::Extra), [&](HouseId house) {
        return isDiagonal(geometry.shapeOf(house));
    })));
    canvas.painter.setPen(QPen(mixed(canvas.theme.ruleShade, canvas.theme.ruleLine, 0.45), canvas.layout.side() * 0.04,
                               Qt::SolidLine, Qt::FlatCap));
    for (const Place corner : geometry.layout().grids) {
        const QRectF first = canvas.layout.cellRect(geometry.cellAt(corner.row, corner.column));
        const QRectF grid(first.topLeft(), first.size() * geometry.size());
        canvas.painter.drawLine(diagonal.rises ? QLineF(grid.bottomLeft(), grid.topRight())
                                               : QLineF(grid.topLeft(), grid.bottomRight()));
    }
}

void paintParity(const Canvas& canvas, const Parity& parity)
{
    const double rim = canvas.layout.side() * (parity.isOdd ? 0.09 : 0.11);
    const QRectF shape = canvas.layout.cellRect(parity.cell).adjusted(rim, rim, -rim, -rim);
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(canvas.theme.ruleShade);
    parity.isOdd ? canvas.painter.drawEllipse(shape) : canvas.painter.drawRect(shape);
}

void paintThermometer(const Canvas& canvas, const Thermometer& thermometer)
{
    const QPolygonF points = centresOf(canvas, thermometer.cells);
    const double side = canvas.layout.side();
    canvas.painter.setPen(roundPen(canvas.theme.ruleShade, side * 0.3));
    canvas.painter.drawPolyline(points);
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(canvas.theme.ruleShade);
    canvas.painter.drawEllipse(points.first(), side * 0.4, side * 0.4);
}

void paintArrow(const Canvas& canvas, const Arrow& arrow)
{
    const double side = canvas.layout.side();
    const double radius = side * 0.42;
    keepClearOfNotes(canvas, cellsOfRule(arrow));
    const QPolygonF circle = centresOf(canvas, arrow.circle);
    QPolygonF shaft = centresOf(canvas, arrow.shaft);
    QLineF start(
        std::ranges::min(circle, {}, [&](const QPointF& centre) { return QLineF(centre, shaft.first()).length(); }),
        shaft.first());
    start.setLength(radius);
    shaft.prepend(start.p2());
    // The head lies beyond the digit of the last cell.
    QLineF last(shaft[shaft.size() - 2], shaft.last());
    last.setLength(last.length() + side * 0.34);
    shaft.last() = last.p2();
    QLineF barb(last.p2(), last.p1());
    barb.setLength(side * 0.2);
    canvas.painter.setPen(roundPen(mixed(canvas.theme.ruleShade, canvas.theme.ruleLine, 0.7), side * 0.04));
    canvas.painter.setBrush(Qt::NoBrush);
    canvas.painter.drawPolyline(shaft);
    for (const double turn : {35.0, -70.0}) {
        barb.setAngle(barb.angle() + turn);
        canvas.painter.drawLine(barb);
    }
    if (circle.size() == 1) {
        canvas.painter.drawEllipse(circle.first(), radius, radius);
        return;
    }
    QPainterPath middle;
    middle.addPolygon(circle);
    canvas.painter.drawPath(QPainterPathStroker(roundPen(Qt::black, 2 * radius)).createStroke(middle).simplified());
}

void paintEdgeMark(const Canvas& canvas, const EdgeMark& mark)
{
    QPainter& painter = canvas.painter;
    const Theme& theme = canvas.theme;
    const double side = canvas.layout.side();
    const QPointF first = canvas.layout.cellRect(mark.ends[0]).center();
    const QPointF centre = (first + canvas.layout.cellRect(mark.ends[1]).center()) / 2 + QPointF(0.5, 0.5);
    const double line = std::max(1.0, side * 0.024 * theme.emphasis);
    if (kDots.contains(mark.relation)) {
        // White and black in both themes, since that is what they are called.
        painter.setPen(QPen(theme.text, line));
        painter.setBrush(mark.relation == Relation::Consecutive ? Qt::white : Qt::black);
        painter.drawEllipse(centre, side * 0.1, side * 0.1);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.cell);
    if (mark.relation != Relation::Less) {
        painter.drawEllipse(centre, side * 0.15, side * 0.15);
        drawCentred(painter, centre, mark.relation == Relation::SumFive ? "V" : "X",
                    themeFont(side * 0.3, QFont::DemiBold), theme.text);
        return;
    }
    const QPointF towards = (first + QPointF(0.5, 0.5) - centre) * 0.16;
    const QPointF across = QPointF(towards.y(), -towards.x()) * 1.4;
    const QPolygonF sign{{centre - towards + across, centre + towards, centre - towards - across}};
    painter.setPen(roundPen(theme.cell, line * 3));
    painter.drawPolygon(sign);
    painter.setPen(roundPen(theme.text, line * 1.2));
    painter.drawPolyline(sign);
}

enum class Layer { InCells, OnLines };

void paintLayer(const Canvas& canvas, Layer layer)
{
    const bool inCells = layer == Layer::InCells;
    const auto paintIf = [&](bool isItsLayer, const auto& paint, const auto& rule) {
        if (isItsLayer) {
            canvas.painter.save();
            paint(canvas, rule);
            canvas.painter.restore();
        }
    };
    const Overloaded paint{
        // Their walls are among the lines of the grid, and their shade is in the ground of the cells.
        [](const Regions&) {},
        [](const ExtraHouse&) {},
        // These are stated beside the board.
        [](const AntiChess&) {},
        [](const Unmarked&) {},
        [&](const Diagonal& diagonal) { paintIf(inCells, paintDiagonal, diagonal); },
        [&](const Parity& parity) { paintIf(inCells, paintParity, parity); },
        [&](const Thermometer& thermometer) { paintIf(inCells, paintThermometer, thermometer); },
        [&](const Arrow& arrow) { paintIf(inCells, paintArrow, arrow); },
        [&](const Cage& cage) { paintIf(!inCells, paintCage, cage); },
        [&](const EdgeMark& mark) { paintIf(!inCells, paintEdgeMark, mark); },
    };
    for (const Rule& rule : canvas.scene.puzzle.ruleset().rules) {
        std::visit(paint, rule);
    }
}

} // namespace

QColor withShadeOfHouses(const Canvas& canvas, Cell cell, const QColor& ground)
{
    const Theme& theme = canvas.theme;
    const HouseSet extra = canvas.geometry().housesOf(cell) & canvas.geometry().houses(HouseKind::Extra);
    const bool isShaded = extra.any() && extra.intersects(shadedHouses(canvas.scene.puzzle));
    const bool isShared = (canvas.geometry().housesOf(cell) & canvas.geometry().houses(HouseKind::Row)).isPair();
    if (!isShaded && !isShared) {
        return ground;
    }
    const double full = theme.dark ? 0.5 : 0.75;
    // The cell's own ground must still show through: it marks a clash, or the area of a hint.
    return shifted(ground, theme.cell, mixed(theme.cell, theme.ruleShade, isShaded ? full : full / 2));
}

void paintRulesInCells(const Canvas& canvas)
{
    paintLayer(canvas, Layer::InCells);
    paintHouseBadges(canvas);
}

void paintRulesOnLines(const Canvas& canvas)
{
    paintLayer(canvas, Layer::OnLines);
}

} // namespace nonet
