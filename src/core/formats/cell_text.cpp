#include "core/formats/cell_text.h"

#include "core/text/phrases.h"

#include <QRegularExpression>

namespace nonet {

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
    if (size < 0 || size > kMaxDigits || !isSupportedSize(static_cast<int>(size))) {
        QStringList sizes;
        std::ranges::transform(kBoardSizes, std::back_inserter(sizes), sizeName);
        //: Number %1, list of sizes %2.
        throw FormatError(fill(Tr::tr("A board of %1×%1 is not supported; the sizes are %2."), size, listOf(sizes)));
    }
    return static_cast<int>(size);
}

Digit checkedDigit(int digit, int size)
{
    if (digit < 0 || digit > size) {
        //: Number %1, size such as 6×6 as %2.
        throw FormatError(fill(Tr::tr("The number %1 does not fit a board of %2."), digit, sizeName(size)));
    }
    return digit;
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
                //: A character %1, number %2.
                fill(Tr::tr("“%1” in row %2 is neither a digit nor a blank."), QString(cells[cell]), cell / size + 1));
        }
    }
    return grid;
}

QString gridText(const Grid& grid, int size, QChar blank)
{
    QString text(qsizetype{size} * size, blank);
    for (Cell cell = 0; cell < text.size(); ++cell) {
        if (grid[cell] != 0) {
            text[cell] = markOf(grid[cell]);
        }
    }
    return text;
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

QString digitsText(DigitSet digits)
{
    QString text;
    for (const Digit digit : digits) {
        text += markOf(digit);
    }
    return text;
}

QString regionsText(const Regions& regions)
{
    QString text;
    for (const int label : regions.labels) {
        text += markOf(label + 1);
    }
    return text;
}

QString cellKey(const Geometry& geometry, Cell cell)
{
    return fill("R%1C%2", geometry.rowOf(cell) + 1, geometry.columnOf(cell) + 1);
}

std::optional<Cell> cellFromKey(const Geometry& geometry, const QString& key)
{
    static const QRegularExpression form(R"(^R(\d{1,2})C(\d{1,2})$)", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(key);
    if (!match.hasMatch()) {
        throw damaged("cells");
    }
    return geometry.findCell(match.captured(1).toInt() - 1, match.captured(2).toInt() - 1);
}

} // namespace nonet
