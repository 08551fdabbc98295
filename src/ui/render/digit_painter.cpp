#include "ui/render/canvas.h"

#include <QFontMetricsF>

#include <cmath>
#include <numbers>

namespace nonet {
namespace {

constexpr double kShareOfCornerNotesAboveCentreOnes = 0.74;
// More would have to shrink past reading, so they take two rows where no corner notes need the room.
constexpr int kMostCentreNotesInARow = 5;
constexpr double kAdvance = 0.64;

void paintDigit(const Canvas& canvas, Cell cell, Digit digit)
{
    const BoardScene& scene = canvas.scene;
    const bool given = scene.puzzle.isGiven(cell);
    const bool caged = !scene.puzzle.cages().empty();
    const bool faulty = scene.clashes.contains(cell) || scene.wrong.contains(cell);
    const double side = canvas.layout.side();
    const QColor usual = given ? canvas.theme.text : canvas.theme.entry;
    drawCentred(canvas.painter, canvas.layout.cellRect(cell).center() + QPointF(0, caged ? side * 0.04 : 0),
                QString::number(digit), themeFont(side * (caged ? 0.5 : 0.56), given ? QFont::DemiBold : QFont::Light),
                faulty ? canvas.theme.error : usual);
}

void paintNote(const Canvas& canvas, Candidate note, const QPointF& centre, double size, const QColor& usual)
{
    const Theme& theme = canvas.theme;
    const int colour = canvas.scene.noteColours[note.cell][note.digit - 1];
    const bool focused = note.digit == canvas.scene.focusDigit;
    const QRectF ground(centre - QPointF(size, size) * 0.6, QSizeF(size, size) * 1.2);
    QColor ink = usual;
    if (colour != 0) {
        drawMarkingShape(canvas.painter, ground.adjusted(-1, -1, 1, 1), colour, Theme::marking(colour));
        ink = darkTheme().onAccent;
    } else if (focused) {
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(theme.digitShade);
        canvas.painter.drawRoundedRect(ground, size * 0.25, size * 0.25);
        ink = theme.text;
    }
    drawCentred(canvas.painter, centre, QString::number(note.digit),
                themeFont(size, focused || colour != 0 ? QFont::DemiBold : QFont::Normal), ink);
}

double fittingSize(double usual, const QRectF& area, int count)
{
    return std::min(usual * 1.1, area.width() / (kAdvance * std::max(1, count)));
}

void paintNoteRow(const Canvas& canvas, Cell cell, DigitSet row, const QPointF& middle, double size)
{
    QPointF at = middle - QPointF((row.size() - 1) * kAdvance * size / 2, 0);
    for (const Digit digit : row) {
        paintNote(canvas, {cell, digit}, at, size, canvas.theme.entry);
        at.rx() += kAdvance * size;
    }
}

void paintNotes(const Canvas& canvas, Cell cell)
{
    const BoardLayout& layout = canvas.layout;
    const QRectF whole = layout.noteArea(cell);
    const QRectF corners = cornerArea(layout, canvas.scene, cell);
    const double size = layout.noteFontSize() * (corners == whole ? 1 : 0.86);
    for (const Digit digit : canvas.scene.corner[cell]) {
        if (!isDrawnByArgument(canvas.scene, {cell, digit})) {
            paintNote(canvas, {cell, digit}, layout.noteRect(corners, digit).center(), size, canvas.theme.note);
        }
    }
    const DigitSet centre = canvas.scene.centre[cell];
    const QPointF middle(whole.center().x(),
                         corners == whole ? whole.center().y() : (corners.bottom() + whole.bottom()) / 2);
    if (centre.size() <= kMostCentreNotesInARow || canvas.scene.corner[cell].any()) {
        paintNoteRow(canvas, cell, centre, middle, fittingSize(size, whole, centre.size()));
        return;
    }
    DigitSet lower = centre;
    while (lower.size() > centre.size() / 2) {
        lower = lower.withoutFirst();
    }
    const double rowSize = fittingSize(size, whole, (centre - lower).size());
    paintNoteRow(canvas, cell, centre - lower, middle - QPointF(0, rowSize * 0.6), rowSize);
    paintNoteRow(canvas, cell, lower, middle + QPointF(0, rowSize * 0.6), rowSize);
}

} // namespace

QRectF cornerArea(const BoardLayout& layout, const BoardScene& scene, Cell cell)
{
    QRectF area = layout.noteArea(cell);
    const auto crossesTheMiddle = [&](Digit digit) {
        return std::abs(layout.noteRect(area, digit).center().y() - area.center().y()) < layout.noteFontSize();
    };
    if (scene.centre[cell].any() && filtered(scene.corner[cell], crossesTheMiddle).any()) {
        area.setHeight(area.height() * kShareOfCornerNotesAboveCentreOnes);
    }
    return area;
}

void drawCentred(QPainter& painter, const QPointF& centre, const QString& text, const QFont& font, const QColor& colour)
{
    constexpr double kDigitHeight = 0.727;
    painter.setFont(font);
    painter.setPen(colour);
    const double width = QFontMetricsF(font, painter.device()).horizontalAdvance(text);
    painter.drawText(centre + QPointF(-width, font.pixelSize() * kDigitHeight) / 2, text);
}

void drawMarkingShape(QPainter& painter, const QRectF& rect, int colour, const QColor& ink)
{
    struct Shape {
        int corners;
        double turn;  ///< In parts of the angle between two corners.
        double waist; ///< Below 1, every other corner is drawn in, for a star.
    };
    constexpr std::array<Shape, kMaxSize> kShapes{{{24, 0, 1},
                                                   {4, 0.5, 1},
                                                   {4, 0, 1},
                                                   {3, 0, 1},
                                                   {3, 0.5, 1},
                                                   {5, 0, 1},
                                                   {8, 0, 0.6},
                                                   {10, 0, 0.6},
                                                   {8, 1, 0.6}}};
    const Shape shape = kShapes[colour - 1];
    const double radius = rect.width() * (shape.corners > 12 ? 0.52 : 0.66);
    QPolygonF polygon;
    for (int index = 0; index < shape.corners; ++index) {
        const double angle = 2 * std::numbers::pi * (index + shape.turn) / shape.corners;
        polygon << rect.center() +
                       QPointF(std::sin(angle), -std::cos(angle)) * radius * (index % 2 == 0 ? 1 : shape.waist);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(polygon);
}

void paintDigitsAndNotes(const Canvas& canvas)
{
    const Grid digits = canvas.scene.digits();
    for (const Cell cell : canvas.geometry().allCells()) {
        canvas.painter.setOpacity(1 - canvas.effects.faded[cell]);
        if (digits[cell] != 0) {
            // An argument about an entry draws it as the candidate that it was.
            if (!isDrawnByArgument(canvas.scene, {cell, digits[cell]})) {
                paintDigit(canvas, cell, digits[cell]);
            }
        } else {
            paintNotes(canvas, cell);
        }
    }
    canvas.painter.setOpacity(1);
}

} // namespace nonet
