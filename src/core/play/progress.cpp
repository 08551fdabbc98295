#include "core/play/progress.h"

namespace nonet {

bool Progress::keepsFullNotes() const
{
    const CellSet empty = puzzle.geometry().allCells() - digits().filledCells();
    const CellSet noted = filtered(empty, [&](Cell cell) { return notes[cell].any(); });
    return noted.any() && noted.size() * 10 >= empty.size() * 9;
}

Position Progress::position(Uniqueness uniqueness) const
{
    Position result(puzzle, digits(), uniqueness);
    const bool full = keepsFullNotes();
    Marks seen{};
    for (const Cell cell : result.openCells()) {
        seen[cell] = full && notes[cell].any() ? notes[cell] : puzzle.geometry().allDigits() - ruledOut[cell];
    }
    result.restrictTo(seen);
    return result;
}

} // namespace nonet
