#pragma once

#include "core/formats/document.h"
#include "core/model/candidate_grid.h"
#include "core/text/tr.h"

#include <exception>
#include <optional>
#include <utility>

// The pieces that every format is made of. Each checks what it is given, so no reader can build a broken puzzle.
namespace nonet {

/// Thrown within the readers only: read() turns it into a Refusal.
class FormatError : public std::exception {
public:
    explicit FormatError(QString cause) : cause_(std::move(cause)) {}
    const QString& cause() const { return cause_; }

private:
    QString cause_;
};

/// Runs one attempt at reading, and files its failure under a line.
template <typename Attempt>
void attemptAt(Reading& reading, int line, const Attempt& attempt)
{
    try {
        attempt();
    } catch (const FormatError& error) {
        reading.refusals.push_back({line, error.cause()});
    }
}

inline bool isBlankMark(QChar mark)
{
    const char16_t code = mark.unicode();
    return code == '.' || code == '0' || code == '_' || code == '-' || code == '*' || code == 'x' || code == 'X';
}

inline bool isDigitMark(QChar mark)
{
    return mark.unicode() >= '1' && mark.unicode() <= '9';
}

inline bool isCellMark(QChar mark)
{
    return isDigitMark(mark) || isBlankMark(mark);
}

/// The side of the supported board that has this many cells.
std::optional<int> sizeWithCells(qsizetype count);
int checkedSize(qsizetype size);
Digit checkedDigit(int digit, int size);
FormatError wrongCellCount(qsizetype count, int size = 0);
FormatError unsupportedRule(const QString& rule);
FormatError damaged(const QString& part);

Grid gridFrom(QStringView cells, int size);
DigitSet digitsFrom(QStringView list, int size);
/// Cells with equal labels form a region.
std::shared_ptr<const Geometry> geometryFrom(const std::vector<int>& labels, int size);
std::shared_ptr<const Geometry> geometryFrom(QStringView labels, int size);
Cage cageFrom(int sum, const std::vector<int>& cells, int size);
Puzzle puzzleFrom(std::shared_ptr<const Geometry> geometry, std::vector<Cage> cages, const Grid& givens);
/// A classic puzzle from 16, 36 or 81 cells.
Document documentFrom(QStringView cells);
/// Drops entries and notes that stand where a digit already does.
Document tidied(Document document);
/// A position, with its candidates as the notes.
Document documentOf(const CandidateGrid& position);

QString gridText(const Grid& grid, int size, QChar blank = '.');
QString digitsText(DigitSet digits);
QString regionsText(const Geometry& geometry);
bool hasUsualBoxes(const Geometry& geometry);
/// "R4C7" in every language, for programs to read.
QString cellKey(const Geometry& geometry, Cell cell);

} // namespace nonet
