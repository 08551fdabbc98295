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

Cage cageFrom(std::optional<int> sum, const std::vector<int>& cells, const Layout& layout)
{
    const Geometry& geometry = Puzzle::withoutRules(layout).geometry();
    const int size = layout.size;

    // A sum that is merely impossible is a typo, which the entry grid can show. This only keeps out nonsense.
    const int largestSum = std::max(99, sumOf(DigitSet::lowest(size)));
    Cage cage{sum.value_or(0)};
    for (const Cell cell : cells) {
        if (cell < 0 || cell >= geometry.cellCount()) {
            throw FormatError(Tr::tr("A cage has a cell outside the board."));
        }
        cage.cells.insert(cell);
    }
    if (cage.cells.empty()) {
        throw FormatError(Tr::tr("A cage has no cells."));
    }
    const QString corner = cellName(geometry, cage.cells.first());
    if (cage.cells.size() > size) {
        //: Cell %1.
        throw FormatError(fill(Tr::tr("The cage at %1 has more cells than there are digits."), corner));
    }
    if (sum && (*sum < 1 || *sum > largestSum)) {
        //: Cell %1.
        throw FormatError(fill(Tr::tr("The cage at %1 has no usable sum."), corner));
    }
    return cage;
}

Puzzle puzzleFrom(const Ruleset& ruleset, const Grid& givens)
{
    const Geometry& geometry = Puzzle::withoutRules(ruleset.layout).geometry();
    const auto extraHouses =
        std::ssize(ruleset.all<ExtraHouse>()) + std::ssize(ruleset.all<Diagonal>()) * geometry.gridCount();
    if (const int most = kMaxHouses - geometry.allHouses().size(); extraHouses > most) {
        throw FormatError(Tr::tr("This board can have at most %n extra regions and diagonals.", nullptr, most));
    }
    CellSet caged;
    for (const Cage& cage : ruleset.all<Cage>()) {
        if (caged.intersects(cage.cells)) {
            throw FormatError(
                //: Cell %1.
                fill(Tr::tr("%1 is in two cages."), cellName(geometry, (caged & cage.cells).first())));
        }
        caged |= cage.cells;
    }
    return Puzzle(ruleset, givens);
}

Document documentFrom(QStringView cells)
{
    const Layout layout = layoutWithCells(cells.size());
    return {Puzzle::withoutRules(layout).withGivens(gridFrom(cells, layout))};
}

} // namespace nonet
