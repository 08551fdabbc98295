#include "core/play/mark_limits.h"

#include "core/model/sum_bounds.h"

namespace nonet {

Marks allowedByMarks(const Puzzle& puzzle, const Grid& digits)
{
    const Geometry& geometry = puzzle.geometry();
    const Constraints& constraints = puzzle.constraints();
    Marks options{};
    Marks allowed{};
    for (const Cell cell : geometry.allCells()) {
        options[cell] = digits[cell] != 0 ? DigitSet::of(digits[cell]) : geometry.allDigits();
        allowed[cell] = geometry.allDigits();
    }
    for (const Domain& domain : constraints.domains) {
        for (const Cell cell : domain.cells) {
            allowed[cell] &= domain.digits;
        }
    }
    // A digit that leaves its neighbour nothing is shown as a clash, and should not empty the notes too.
    const auto limit = [&](Cell cell, DigitSet left) {
        allowed[cell] &= left.intersects(allowed[cell]) ? left : allowed[cell];
    };
    for (const Pair& pair : constraints.pairs) {
        for (const int end : {0, 1}) {
            // Peers are kept apart elsewhere, and a note that an entry only hides must stay.
            const DigitSet own = options[pair.ends[end]];
            const bool isHidden = own.isSingle() && pair.sign == Pair::Sign::NoMark;
            limit(pair.ends[1 - end], pair.partnersOf(end, own) | (isHidden ? own : DigitSet()));
        }
    }
    for (const Sum& sum : constraints.sums) {
        Marks left = options;
        if (CellSet changed; !sum.isGroup && SumBounds(puzzle, sum).narrow(left, changed)) {
            for (const Cell cell : changed) {
                limit(cell, left[cell]);
            }
        }
    }
    return allowed;
}

} // namespace nonet
