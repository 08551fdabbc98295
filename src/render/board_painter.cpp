#include "render/board_painter.h"

#include "render/canvas.h"
#include "render/tints.h"

namespace nonet {
namespace {

/// Around the part of a zoomed board that is on show.
constexpr double kFrame = 2;

int regionAt(const BoardScene& scene, Cell cell)
{
    return scene.draftRegions ? (*scene.draftRegions)[cell] : scene.puzzle.geometry().regionOf(cell);
}

QColor groundOf(const Canvas& canvas, Cell cell, const Grid& digits, int tint)
{
    const BoardScene& scene = canvas.scene;
    const Theme& theme = canvas.theme;
    if (scene.clashes.contains(cell) || scene.wrong.contains(cell)) {
        return theme.errorShade;
    }
    if (scene.unsure.contains(cell)) {
        return mixed(theme.cell, theme.warning, 0.16);
    }
    if (scene.highlights.targetCells.contains(cell)) {
        return theme.cell;
    }
    const std::vector<Highlights::Set>& sets = scene.highlights.sets;
    if (const auto set =
            std::ranges::find_if(sets, [&](const Highlights::Set& each) { return each.cells.contains(cell); });
        set != sets.end()) {
        return mixed(theme.cell, theme.ofSet(static_cast<int>(set - sets.begin())), 0.16);
    }
    if (scene.highlights.area.contains(cell) || scene.highlights.reasonCells.contains(cell)) {
        // Under a filter, only the cells that it picks out may look lit.
        return scene.filtered.empty() || scene.filtered.contains(cell) ? theme.areaShade
                                                                       : mixed(theme.cell, theme.areaShade, 0.3);
    }
    if (const int colour = scene.draftRegions ? regionAt(scene, cell) : scene.colours[cell]; colour != 0) {
        return theme.markingShade(colour);
    }
    if (scene.filtered.contains(cell) ||
        (scene.focusDigit != 0 && digits[cell] == scene.focusDigit && scene.filtered.empty()) ||
        (scene.selection.contains(cell) && !scene.selection.isSingle())) {
        return theme.digitShade;
    }
    const bool inHouses = scene.shadesHouses && scene.selection.isSingle() &&
                          scene.puzzle.peers(scene.selection.first()).with(scene.selection.first()).contains(cell);
    if (tint != 0) {
        return theme.tinted(tint - 1, inHouses);
    }
    return inHouses ? theme.houseShade : theme.cell;
}

void paintGrounds(const Canvas& canvas)
{
    const Grid digits = canvas.scene.digits();
    const Grid tints = tintsOf(canvas.scene, canvas.theme);
    for (const Cell cell : canvas.cellsOnShow) {
        const QRectF rect = canvas.layout.cellRect(cell);
        const QColor lit = mixed(withShadeOfHouses(canvas, cell, groundOf(canvas, cell, digits, tints[cell])),
                                 canvas.theme.accent, 0.4 * canvas.effects.glow[cell]);
        canvas.painter.fillRect(rect, mixed(lit, canvas.theme.error, 0.5 * canvas.effects.alarm[cell]));
    }
}

/// Filled strips instead of pens, because they cover whole pixels at any width.
void paintLines(const Canvas& canvas)
{
    const BoardLayout& layout = canvas.layout;
    // On paper a large board is small, and its boxes must stand out all the same.
    const double scale = (canvas.theme.isGrey ? layout.grid().width() : layout.span()) / 650;
    const auto strip = [&](const QPointF& from, const QPointF& to, double width, const QColor& colour) {
        const double before = width > layout.snapped(0) ? layout.snapped(width / 2) : 0;
        canvas.painter.fillRect(QRectF(from, to).adjusted(-before, -before, width - before, width - before), colour);
    };
    const Geometry& geometry = canvas.geometry();
    const double thin = layout.snapped(scale * (canvas.theme.isHeavy ? 1.5 : 0.9));
    const double bold = std::max(layout.snapped(scale * 2.6 * canvas.theme.emphasis), 2 * thin);
    for (const Place corner : geometry.layout().grids) {
        const QRectF first = layout.cellRect(geometry.cellAt(corner.row, corner.column));
        const QRectF grid(first.topLeft(), first.size() * geometry.size());
        for (int index = 1; index < geometry.size(); ++index) {
            const double offset = index * layout.side();
            strip(grid.topLeft() + QPointF(offset, 0), grid.bottomLeft() + QPointF(offset, 0), thin,
                  canvas.theme.thinLine);
            strip(grid.topLeft() + QPointF(0, offset), grid.topRight() + QPointF(0, offset), thin,
                  canvas.theme.thinLine);
        }
    }
    for (const Cell cell : geometry.allCells()) {
        const QRectF rect = layout.cellRect(cell);
        const auto wall = [&](int down, int right, const QPointF& from, const QPointF& to) {
            const std::optional<Cell> beyond =
                geometry.findCell(geometry.rowOf(cell) + down, geometry.columnOf(cell) + right);
            if (!beyond || (*beyond > cell && regionAt(canvas.scene, *beyond) != regionAt(canvas.scene, cell))) {
                strip(from, to, bold, canvas.theme.boldLine);
            }
        };
        wall(-1, 0, rect.topLeft(), rect.topRight());
        wall(1, 0, rect.bottomLeft(), rect.bottomRight());
        wall(0, -1, rect.topLeft(), rect.bottomLeft());
        wall(0, 1, rect.topRight(), rect.bottomRight());
    }
}

void paintCoordinates(const Canvas& canvas)
{
    const BoardLayout& layout = canvas.layout;
    const QRectF view = layout.view();
    const double size = std::max(11.0, view.height() * 0.023);
    for (int index = 0; index < layout.extent(); ++index) {
        const QPointF along = layout.grid().topLeft() + QPointF(index + 0.5, index + 0.5) * layout.side();
        const auto write = [&](const QPointF& at) {
            drawCentred(canvas.painter, at, QString::number(index + 1),
                        themeFont(size, canvas.theme.isHeavy ? QFont::DemiBold : QFont::Normal), canvas.theme.muted);
        };
        if (along.x() > view.left() && along.x() < view.right()) {
            write({along.x(), view.top() - size * 1.05});
        }
        if (along.y() > view.top() && along.y() < view.bottom()) {
            write({view.left() - size * 1.05, along.y()});
        }
    }
}

/// A colour's shape, wedges for a clash and a filter, and the mark of a doubt, in corners that neither notes nor sums
/// reach.
void paintBadges(const Canvas& canvas)
{
    const double side = canvas.layout.side();
    for (const Cell cell : canvas.cellsOnShow) {
        const QRectF rect = canvas.layout.cellRect(cell);
        if (const int colour = canvas.scene.colours[cell]; colour != 0) {
            drawMarkingShape(
                canvas.painter,
                QRectF(rect.right() - side * 0.155, rect.bottom() - side * 0.155, side * 0.12, side * 0.12), colour,
                mixed(Theme::marking(colour), canvas.theme.text, 0.3));
        }
        if (canvas.scene.filtered.contains(cell)) {
            canvas.painter.setPen(Qt::NoPen);
            canvas.painter.setBrush(canvas.theme.accent);
            canvas.painter.drawPolygon(QPolygonF{{rect.bottomLeft(), rect.bottomLeft() + QPointF(side * 0.15, 0),
                                                  rect.bottomLeft() - QPointF(0, side * 0.15)}});
        }
        if (canvas.scene.clashes.contains(cell) || canvas.scene.wrong.contains(cell)) {
            canvas.painter.setPen(Qt::NoPen);
            canvas.painter.setBrush(canvas.theme.error);
            canvas.painter.drawPolygon(QPolygonF{{rect.topRight(), rect.topRight() - QPointF(side * 0.24, 0),
                                                  rect.topRight() + QPointF(0, side * 0.24)}});
        }
        if (canvas.scene.unsure.contains(cell)) {
            drawCentred(canvas.painter, rect.bottomRight() - QPointF(side, side) * 0.17, "?",
                        themeFont(std::max(side * 0.24, 10.0), QFont::Bold), canvas.theme.warning);
        }
    }
}

double selectionWidth(const BoardLayout& layout)
{
    return layout.snapped(layout.span() / 220);
}

void paintSelection(const Canvas& canvas)
{
    const double width = selectionWidth(canvas.layout);
    // Clear of the heavy lines, among which it would be lost.
    const QMarginsF inset = QMarginsF(1, 1, 0.5, 0.5) + (canvas.theme.isHeavy ? width : 0);
    canvas.painter.setBrush(Qt::NoBrush);
    for (const Cell cell : canvas.scene.selection) {
        canvas.painter.setPen(QPen(canvas.theme.accent,
                                   width * (cell == canvas.scene.cursor ? 1 : 0.5) * (canvas.theme.isHeavy ? 1.6 : 1)));
        // On the grid line rather than inside the cell, so that it never touches a cage's sum.
        canvas.painter.drawRoundedRect(canvas.layout.cellRect(cell).marginsRemoved(inset), width * 1.4, width * 1.4);
    }
}

} // namespace

void paintBoard(QPainter& painter, const BoardLayout& layout, const BoardScene& scene, const Theme& theme,
                const Effects& effects, const QRegion& region)
{
    const CellSet onShow = filtered(scene.puzzle.geometry().allCells(), [&](Cell cell) {
        const QRectF rect = layout.cellRect(cell);
        return layout.view().adjusted(-kFrame, -kFrame, kFrame, kFrame).intersects(rect) &&
               (region.isEmpty() || region.intersects(rect.toAlignedRect().adjusted(-2, -2, 2, 2)));
    });
    const Canvas canvas{painter, layout, scene, theme, effects, onShow};
    painter.save();
    if (layout.hasCoordinates()) {
        paintCoordinates(canvas);
    }
    if (layout.view() != layout.grid()) {
        painter.setClipRect(layout.view().adjusted(-kFrame, -kFrame, kFrame, kFrame));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintGrounds(canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRulesInCells(canvas);
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintLines(canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!scene.concealed) {
        paintBadges(canvas);
        paintSelection(canvas);
        paintRulesOnLines(canvas);
        paintArgumentLines(canvas);
        paintDigitsAndNotes(canvas);
        paintArgumentMarks(canvas);
    }
    painter.restore();
}

QRegion regionOf(const BoardLayout& layout, CellSet cells)
{
    QRegion region;
    for (const Cell cell : cells) {
        region += layout.cellRect(cell).marginsAdded(QMarginsF() + (selectionWidth(layout) / 2 + 2)).toAlignedRect();
    }
    return region;
}

QImage pictureOf(const BoardScene& scene, const Theme& theme, int pixels)
{
    QImage image(pixels, pixels, QImage::Format_RGB32);
    image.fill(theme.window);
    QPainter painter(&image);
    const double margin = pixels * 0.02;
    paintBoard(painter,
               BoardLayout(QRectF(image.rect()).adjusted(margin, margin, -margin, -margin), scene.puzzle, false), scene,
               theme);
    return image;
}

} // namespace nonet
