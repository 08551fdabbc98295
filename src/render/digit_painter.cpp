#include "core/text/phrases.h"
#include "render/canvas.h"

#include <QVarLengthArray>

#include <cmath>
#include <numbers>

namespace nonet {
namespace {

constexpr double kShareOfCornerNotesAboveCentreOnes = 0.74;
// More would have to shrink past reading, so they take further rows where no corner notes need the room.
constexpr int kMostCentreNotesInARow = 5;
// The room of a note, in parts of its font size.
constexpr double kAdvance = 0.76;
constexpr double kLineHeight = 1.2;

void paintDigit(const Canvas& canvas, Cell cell, Digit digit)
{
    const BoardScene& scene = canvas.scene;
    const bool given = scene.puzzle.isGiven(cell);
    const bool labelled = canvas.layout.hasLabels();
    const bool faulty = scene.clashes.contains(cell) || scene.wrong.contains(cell);
    const double side = canvas.layout.side();
    const bool tentative = scene.tentative.contains(cell);
    const QColor entered = tentative ? canvas.theme.opposite : canvas.theme.entry;
    const QColor usual = given ? canvas.theme.text : entered;
    const auto [ofGiven, ofEntry] =
        canvas.theme.isHeavy ? std::pair(QFont::Bold, QFont::Normal) : std::pair(QFont::DemiBold, QFont::Light);
    QFont font =
        themeFont(side * (labelled ? 0.5 : 0.56 * canvas.theme.digitScale) * (digitName(digit).size() > 1 ? 0.9 : 1),
                  given ? ofGiven : ofEntry);
    font.setItalic(tentative);
    drawCentred(canvas.painter, canvas.layout.cellRect(cell).center() + QPointF(0, labelled ? side * 0.04 : 0),
                digitName(digit), font, faulty ? canvas.theme.error : usual);
}

void paintNoteGround(const Canvas& canvas, Candidate note, const QRectF& ground)
{
    if (const int colour = canvas.scene.noteColours[note.cell][note.digit - 1]; colour != 0) {
        const double spare = (ground.height() - ground.width()) / 2;
        drawMarkingShape(canvas.painter, ground.adjusted(0, spare, 0, -spare), colour, Theme::marking(colour));
    } else if (note.digit == canvas.scene.focusDigit) {
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(canvas.theme.digitShade);
        canvas.painter.drawRoundedRect(ground, ground.height() * 0.2, ground.height() * 0.2);
    }
}

void paintNote(const Canvas& canvas, Candidate note, const QRectF& ground, const QColor& usual)
{
    const Theme& theme = canvas.theme;
    const int colour = canvas.scene.noteColours[note.cell][note.digit - 1];
    const bool focused = note.digit == canvas.scene.focusDigit;
    const bool lent = canvas.scene.lent[note.cell].contains(note.digit);
    const double size = ground.height() / kLineHeight;
    QColor ink = lent ? theme.opposite : usual;
    if (colour != 0 || focused) {
        ink = colour != 0 ? darkTheme().onAccent : theme.text;
    }
    QFont font = themeFont(size, focused || colour != 0 || theme.isHeavy ? QFont::DemiBold : QFont::Normal);
    font.setItalic(lent);
    if (digitName(note.digit).size() > 1) {
        // Else "13" and "14" side by side read as one number.
        font.setStretch(QFont::Condensed);
    }
    drawCentred(canvas.painter, ground.center(), digitName(note.digit), font, ink);
}

double cornerNoteSize(const BoardLayout& layout, const BoardScene& scene, Cell cell)
{
    return layout.noteFontSize() * (cornerArea(layout, scene, cell) == layout.noteArea(cell) ? 1 : 0.86);
}

void paintNotes(const Canvas& canvas, Cell cell)
{
    const BoardScene& scene = canvas.scene;
    const QRectF corners = cornerArea(canvas.layout, scene, cell);
    const double side = cornerNoteSize(canvas.layout, scene, cell) * kLineHeight;
    QVarLengthArray<std::tuple<Digit, QRectF, QColor>, kMaxDigits> notes;
    for (const Digit digit : scene.corner[cell]) {
        const QPointF centre = canvas.layout.noteRect(corners, digit).center();
        notes.emplace_back(digit, QRectF(centre - QPointF(side, side) / 2, QSizeF(side, side)), canvas.theme.note);
    }
    for (const auto& [digit, rect] : centreNotePlaces(canvas.layout, scene, cell)) {
        notes.emplace_back(digit, rect, canvas.theme.entry);
    }
    notes.removeIf([&](const auto& note) { return isDrawnByArgument(scene, {cell, std::get<Digit>(note)}); });
    // All grounds first, so that none covers the note beside it.
    for (const auto& [digit, rect, ink] : notes) {
        paintNoteGround(canvas, {cell, digit}, rect);
    }
    for (const auto& [digit, rect, ink] : notes) {
        paintNote(canvas, {cell, digit}, rect, ink);
    }
}

} // namespace

std::vector<std::pair<Digit, QRectF>> centreNotePlaces(const BoardLayout& layout, const BoardScene& scene, Cell cell)
{
    const int count = scene.centre[cell].size();
    const int rows =
        scene.corner[cell].empty() ? std::max(1, (count + kMostCentreNotesInARow - 1) / kMostCentreNotesInARow) : 1;
    const int perRow = std::max(1, (count + rows - 1) / rows);
    const QRectF whole = layout.noteArea(cell);
    const QRectF corners = cornerArea(layout, scene, cell);
    const double forLargeDigits = areDigitsLetters() ? 1.15 : 2.2;
    const double advance =
        kAdvance * (DigitSet::lowest(kClassicSize).containsAll(scene.centre[cell]) ? 1 : forLargeDigits);
    const double size = std::min(cornerNoteSize(layout, scene, cell) * 1.1, whole.width() / (advance * perRow));
    const QSizeF slot(size * advance, size * kLineHeight);
    const double middle = corners == whole ? whole.center().y() : (corners.bottom() + whole.bottom()) / 2;
    std::vector<std::pair<Digit, QRectF>> places;
    for (const Digit digit : scene.centre[cell]) {
        const auto index = static_cast<int>(places.size());
        const int row = index / perRow;
        const int inRow = std::min(perRow, count - row * perRow);
        const QPointF corner(whole.center().x() + (index % perRow - inRow / 2.0) * slot.width(),
                             middle + (row - rows / 2.0) * slot.height());
        places.emplace_back(digit, QRectF(corner, slot));
    }
    return places;
}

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

void drawMarkingShape(QPainter& painter, const QRectF& rect, int colour, const QColor& ink)
{
    struct Shape {
        int corners;
        double turn;  ///< In parts of the angle between two corners.
        double waist; ///< Below 1, every other corner is drawn in, for a star.
    };
    constexpr std::array<Shape, kColourCount> kShapes{{{24, 0, 1},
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
    for (const Cell cell : canvas.cellsOnShow) {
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
