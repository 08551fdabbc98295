#include "generator/generation_run.h"

#include "core/search/solver.h"

#include <algorithm>

namespace nonet::NONET_WIDTH {
namespace {

constexpr int kCostOfKiller = 50;
constexpr int kCostOfJigsaw = 3;
constexpr int kCostOfAChain = 5;
// A specimen whose proof takes longer than this is not worth the wait.
constexpr std::int64_t kGuessesForASpecimen = 3000;

bool reliesOnSearch(const Tally& tally)
{
    return std::ranges::any_of(ladder(), [&](const LadderRow& row) {
        return tally.count(row.technique) > 0 && needsOf(row.technique) == Needs::Uniqueness;
    });
}

} // namespace

GenerationRun::Assessment GenerationRun::assess(const Puzzle& puzzle)
{
    const bool peersOnly = puzzle.constraints().arePeersOnly();
    const int costOfPeers = puzzle.geometry().hasBoxes() ? 1 : kCostOfJigsaw;
    workLeft_ -= peersOnly ? costOfPeers : kCostOfKiller;

    const auto isUnique = [&] {
        return solve(puzzle, {.guessLimit = kGuessesForASpecimen, .cancel = cancel_}).solvability() == Solvability::One;
    };
    Position position(puzzle, Uniqueness::Assumed);
    const CellSet empty = position.openCells();
    // Where peers are all there is, search turns an ambiguous puzzle down faster than logic gets stuck on it.
    if (peersOnly && !isUnique()) {
        return {{}, empty};
    }
    Assessment result{reason(position, goal_.ceiling(), cancel_), position.openCells()};

    workLeft_ -= std::int64_t{kCostOfAChain} * result.tally.count(Level::Extreme);
    // Sound reasoning that fills the grid is itself a proof that there is no other solution.
    if (!peersOnly && result.stuck.empty() && reliesOnSearch(result.tally) && !isUnique()) {
        result.stuck = position.isSolved() ? empty : position.openCells();
    }
    return result;
}

} // namespace nonet::NONET_WIDTH
