#include "generator/digging.h"

namespace nonet::NONET_WIDTH {
namespace {

// A grid that has come no nearer to the goal in this many swaps is left for a fresh one.
constexpr int kSwapsPerGrid = 60;

class Digger {
public:
    Digger(const Puzzle& full, bool symmetric, GenerationRun& generation)
        : full_(full), symmetric_(symmetric), isLarge_(full.geometry().layout().isLarge()), generation_(generation)
    {}

    Specimen run()
    {
        const Goal& goal = generation_.goal();
        Specimen best = dig({full_, {}}, full_.geometry().allCells());
        for (int swap = 0;
             swap < kSwapsPerGrid && !generation_.isAnswer(best.puzzle, best.tally) && generation_.hasWorkLeft();
             ++swap) {
            Specimen next = withGivensSwapped(best);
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

    Specimen dig(Specimen specimen, CellSet removable)
    {
        bool needsItsRules = false;
        CellSet givens = specimen.puzzle.givens().filledCells();
        const int fewest = generation_.goal().fewestGivens();
        while (removable.any() && !generation_.isCancelled()) {
            const CellSet pair = pairAt(generation_.random().pick(removable));
            removable -= pair;
            // An easy puzzle keeps many givens, but not so many that it could do without its rules.
            if ((givens - pair).size() < fewest) {
                needsItsRules = needsItsRules || generation_.needsItsRules(specimen.puzzle);
                if (needsItsRules) {
                    continue;
                }
            }
            // Above Medium, digging a large board to the end would take too long.
            if (isLarge_ && generation_.goal().kind().level > Level::Medium &&
                (generation_.goal().isMet(specimen.tally) || !generation_.hasWorkLeft())) {
                break;
            }
            Puzzle fewer = givenOnly(givens - pair);
            if (const auto [tally, stuck] = generation_.assess(fewer); stuck.empty()) {
                givens -= pair;
                specimen = {std::move(fewer), tally};
            }
        }
        return specimen;
    }

    /// New givens make old ones redundant; the result counts only if some old one could go.
    Specimen withGivensSwapped(const Specimen& specimen)
    {
        const CellSet old = specimen.puzzle.givens().filledCells();
        const CellSet empty = full_.geometry().allCells() - old;
        if (empty.empty()) {
            return specimen;
        }
        CellSet added;
        for (int count = 0; count < 2; ++count) {
            added |= pairAt(generation_.random().pick(empty));
        }

        const Specimen swapped = dig({givenOnly(old | added), {}}, old);
        return swapped.puzzle.givens().filledCells().containsAll(old) ? specimen : dig(swapped, added);
    }

    const Puzzle& full_;
    bool symmetric_;
    bool isLarge_;
    GenerationRun& generation_;
};

} // namespace

Specimen digAndClimb(const Puzzle& full, bool symmetric, GenerationRun& generation)
{
    return Digger(full, symmetric, generation).run();
}

} // namespace nonet::NONET_WIDTH
