#include "core/formats/checked_rules.h"

#include "core/text/phrases.h"

#include <map>

namespace nonet {

Regions regionsFrom(const std::vector<int>& labels, int size)
{
    if (std::ssize(labels) != qsizetype{size} * size) {
        throw FormatError(
            //: The right count %1.
            fill(Tr::tr("Found %n region label(s), expected %1.", nullptr, static_cast<int>(labels.size())),
                 qint64{size} * size));
    }
    std::map<int, int> numbers;
    std::vector<int> regions;
    for (const int label : labels) {
        const auto [entry, isNew] = numbers.try_emplace(label, static_cast<int>(numbers.size()));
        if (const auto count = isNew ? std::ranges::count(labels, label) : size; count != size) {
            //: Cell %1, counts %2 and %3.
            throw FormatError(fill(Tr::tr("The region at %1 has the wrong number of cells: %2 instead of %3."),
                                   cellName(Geometry::classic(size), static_cast<Cell>(regions.size())), count, size));
        }
        regions.push_back(entry->second);
    }
    return {regions};
}

Regions regionsFrom(QStringView labels, int size)
{
    return regionsFrom(std::vector<int>(labels.utf16(), labels.utf16() + labels.size()), size);
}

Cage cageFrom(int sum, const std::vector<int>& cells, int size)
{
    // A sum that is merely impossible is a typo, which the entry grid can show. This only keeps out nonsense.
    const int largestSum = std::max(99, sumOf(DigitSet::lowest(size)));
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
    const QString corner = cellName(Geometry::classic(size), cage.cells.first());
    if (cage.cells.size() > size) {
        //: Cell %1.
        throw FormatError(fill(Tr::tr("The cage at %1 has more cells than there are digits."), corner));
    }
    if (sum < 1 || sum > largestSum) {
        //: Cell %1.
        throw FormatError(fill(Tr::tr("The cage at %1 has no usable sum."), corner));
    }
    return cage;
}

Puzzle puzzleFrom(int size, std::vector<Rule> rules, const Grid& givens)
{
    const Ruleset ruleset{{size}, std::move(rules)};
    CellSet caged;
    for (const Cage& cage : ruleset.all<Cage>()) {
        if (caged.intersects(cage.cells)) {
            throw FormatError(
                //: Cell %1.
                fill(Tr::tr("%1 is in two cages."), cellName(Geometry::classic(size), (caged & cage.cells).first())));
        }
        caged |= cage.cells;
    }
    return Puzzle(ruleset, givens);
}

Document documentFrom(QStringView cells)
{
    const std::optional<int> size = sizeWithCells(cells.size());
    if (!size) {
        throw wrongCellCount(cells.size());
    }
    return {Puzzle::classic(*size).withGivens(gridFrom(cells, *size))};
}

} // namespace nonet
