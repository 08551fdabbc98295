#include "core/formats/parts.h"

#include "core/text/phrases.h"

#include <algorithm>
#include <map>

namespace nonet {

QString Refusal::text() const
{
    return line == 0 ? cause : fill(Tr::tr("Line %1: %2"), line, cause);
}

std::optional<int> sizeWithCells(qsizetype count)
{
    for (const int size : kBoardSizes) {
        if (count == qsizetype{size} * size) {
            return size;
        }
    }
    return std::nullopt;
}

int checkedSize(qsizetype size)
{
    if (size < 0 || size > kMaxSize || !Geometry::isSupportedSize(static_cast<int>(size))) {
        throw FormatError(fill(Tr::tr("A board of %1×%1 is not supported; the sizes are 4×4, 6×6 and 9×9."), size));
    }
    return static_cast<int>(size);
}

Digit checkedDigit(int digit, int size)
{
    if (digit < 0 || digit > size) {
        throw FormatError(fill(Tr::tr("The number %1 does not fit a board of %2."), digit, sizeName(size)));
    }
    return digit;
}

FormatError wrongCellCount(qsizetype count, int size)
{
    if (size == 0) {
        size = std::ranges::min(kBoardSizes, {}, [&](qsizetype side) { return std::abs(side * side - count); });
    }
    return FormatError(fill(Tr::tr("Found %1 cells, expected %2."), count, qint64{size} * size));
}

FormatError unsupportedRule(const QString& rule)
{
    return FormatError(fill(Tr::tr("This puzzle has a rule that Nonet does not support: %1."), rule));
}

FormatError damaged(const QString& part)
{
    return FormatError(fill(Tr::tr("The part “%1” is missing or damaged."), part));
}

Grid gridFrom(QStringView cells, int size)
{
    if (cells.size() != qsizetype{size} * size) {
        throw wrongCellCount(cells.size(), size);
    }
    Grid grid;
    for (Cell cell = 0; cell < cells.size(); ++cell) {
        if (isDigitMark(cells[cell])) {
            grid.set(cell, checkedDigit(cells[cell].unicode() - '0', size));
        } else if (!isBlankMark(cells[cell])) {
            throw FormatError(
                fill(Tr::tr("“%1” in row %2 is neither a digit nor a blank."), QString(cells[cell]), cell / size + 1));
        }
    }
    return grid;
}

DigitSet digitsFrom(QStringView list, int size)
{
    DigitSet digits;
    for (const QChar mark : list) {
        if (isDigitMark(mark)) {
            digits.insert(checkedDigit(mark.unicode() - '0', size));
        }
    }
    return digits;
}

std::shared_ptr<const Geometry> geometryFrom(const std::vector<int>& labels, int size)
{
    if (std::ssize(labels) != qsizetype{size} * size) {
        throw FormatError(
            fill(Tr::tr("Found %1 region labels, expected %2."), std::ssize(labels), qint64{size} * size));
    }
    std::map<int, int> numbers;
    std::vector<int> regions;
    for (const int label : labels) {
        const auto [entry, isNew] = numbers.try_emplace(label, static_cast<int>(numbers.size()));
        if (const auto count = isNew ? std::ranges::count(labels, label) : size; count != size) {
            throw FormatError(fill(Tr::tr("The region at %1 has the wrong number of cells: %2 instead of %3."),
                                   cellName(*Geometry::classic(size), static_cast<Cell>(regions.size())), count, size));
        }
        regions.push_back(entry->second);
    }
    return Geometry::withRegions(size, regions);
}

std::shared_ptr<const Geometry> geometryFrom(QStringView labels, int size)
{
    return geometryFrom(std::vector<int>(labels.utf16(), labels.utf16() + labels.size()), size);
}

Cage cageFrom(int sum, const std::vector<int>& cells, int size)
{
    // A sum that is merely impossible is a typo, which the entry grid can show. This only keeps out nonsense.
    constexpr int kLargestSum = 99;
    Cage cage{sum};
    for (const Cell cell : cells) {
        if (cell < 0 || cell >= size * size) {
            throw FormatError(Tr::tr("A cage has a cell outside the board."));
        }
        cage.cells.insert(cell);
    }
    if (cage.cells.empty()) {
        throw FormatError(Tr::tr("A cage has no cells."));
    }
    const QString corner = cellName(*Geometry::classic(size), cage.cells.first());
    if (cage.cells.size() > size) {
        throw FormatError(fill(Tr::tr("The cage at %1 has more cells than there are digits."), corner));
    }
    if (sum < 1 || sum > kLargestSum) {
        throw FormatError(fill(Tr::tr("The cage at %1 has no usable sum."), corner));
    }
    return cage;
}

Puzzle puzzleFrom(std::shared_ptr<const Geometry> geometry, std::vector<Cage> cages, const Grid& givens)
{
    CellSet caged;
    for (const Cage& cage : cages) {
        if (caged.intersects(cage.cells)) {
            throw FormatError(fill(Tr::tr("%1 is in two cages."), cellName(*geometry, (caged & cage.cells).first())));
        }
        caged |= cage.cells;
    }
    return Puzzle(std::move(geometry), std::move(cages), givens);
}

Document documentFrom(QStringView cells)
{
    const std::optional<int> size = sizeWithCells(cells.size());
    if (!size) {
        throw wrongCellCount(cells.size());
    }
    return {Puzzle(Geometry::classic(*size), {}, gridFrom(cells, *size))};
}

Document documentOf(const CandidateGrid& position)
{
    return tidied({position.puzzle(), position.digits(), position.marks()});
}

Document tidied(Document document)
{
    for (const Cell cell : document.puzzle.givens().filledCells()) {
        document.entries.set(cell, 0);
    }
    for (const Cell cell : document.digits().filledCells()) {
        document.corner[cell] = document.centre[cell] = {};
    }
    return document;
}

QString gridText(const Grid& grid, int size, QChar blank)
{
    QString text(qsizetype{size} * size, blank);
    for (const Cell cell : grid.filledCells()) {
        text[cell] = QChar('0' + grid[cell]);
    }
    return text;
}

QString digitsText(DigitSet digits)
{
    QString text;
    for (const Digit digit : digits) {
        text += QChar('0' + digit);
    }
    return text;
}

QString regionsText(const Geometry& geometry)
{
    QString text;
    for (const int label : geometry.regionLabels()) {
        text += QChar('1' + label);
    }
    return text;
}

bool hasUsualBoxes(const Geometry& geometry)
{
    return geometry.regionLabels() == Geometry::classic(geometry.size())->regionLabels();
}

QString cellKey(const Geometry& geometry, Cell cell)
{
    return fill("R%1C%2", geometry.rowOf(cell) + 1, geometry.columnOf(cell) + 1);
}

} // namespace nonet
