#include "generator/digging.h"

namespace nonet {
namespace {

// A grid that has come no nearer to the goal in this many swaps is left for a fresh one.
constexpr int kSwapsPerGrid = 60;

class Digger {
public:
    Digger(const Puzzle& full, bool symmetric, Workshop& workshop)
        : full_(full), symmetric_(symmetric), workshop_(workshop)
    {}

    Draft run()
    {
        const Goal& goal = workshop_.goal();
        Draft best = dig({full_, {}}, full_.geometry().allCells());
        for (int swap = 0; swap < kSwapsPerGrid && !goal.isMet(best.tally) && workshop_.hasWorkLeft(); ++swap) {
            Draft next = withGivensSwapped(best);
            swap = goal.progress(next.tally) > goal.progress(best.tally) ? 0 : swap;
            if (goal.progress(next.tally) >= goal.progress(best.tally)) {
                best = std::move(next);
            }
        }
        return best;
    }

private:
    CellSet pairAt(Cell cell) const { return {cell, symmetric_ ? full_.geometry().mirrorOf(cell) : cell}; }

    Puzzle givenOnly(CellSet cells) const
    {
        Grid givens;
        for (const Cell cell : cells) {
            givens.set(cell, full_.givens()[cell]);
        }
        return full_.withGivens(givens);
    }

    Draft dig(Draft draft, CellSet removable)
    {
        CellSet givens = draft.puzzle.givens().filledCells();
        while (removable.any() && !workshop_.isCancelled()) {
            const CellSet pair = pairAt(workshop_.random().pick(removable));
            removable -= pair;
            if ((givens - pair).size() < workshop_.goal().fewestGivens()) {
                continue;
            }
            Puzzle fewer = givenOnly(givens - pair);
            if (const auto [tally, stuck] = workshop_.assess(fewer); stuck.empty()) {
                givens -= pair;
                draft = {std::move(fewer), tally};
            }
        }
        return draft;
    }

    /// New givens make old ones redundant; the result counts only if some old one could go.
    Draft withGivensSwapped(const Draft& draft)
    {
        const CellSet old = draft.puzzle.givens().filledCells();
        const CellSet empty = full_.geometry().allCells() - old;
        if (empty.empty()) {
            return draft;
        }
        CellSet added;
        for (int count = 0; count < 2; ++count) {
            added |= pairAt(workshop_.random().pick(empty));
        }
        const Draft swapped = dig({givenOnly(old | added), {}}, old);
        return swapped.puzzle.givens().filledCells().containsAll(old) ? draft : dig(swapped, added);
    }

    const Puzzle& full_;
    bool symmetric_;
    Workshop& workshop_;
};

} // namespace

Draft digAndClimb(const Puzzle& full, bool symmetric, Workshop& workshop)
{
    return Digger(full, symmetric, workshop).run();
}

} // namespace nonet
