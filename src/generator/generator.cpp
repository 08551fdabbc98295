#include "generator/generator.h"

#include "core/search/solver.h"
#include "generator/caging.h"
#include "generator/digging.h"
#include "generator/grids.h"

namespace nonet::NONET_WIDTH {
namespace {

std::optional<Specimen> attempt(const Request& request, GenerationRun& generation, const Cancel& cancel)
{
    const std::optional<Puzzle> full = randomFullGrid(request.kind, generation.random(), cancel);
    if (!full) {
        return std::nullopt;
    }
    return presetOf(request.kind.variant).ruleset.has<Cage>() ? makeKiller(*full, request, generation)
                                                              : digAndClimb(*full, request.symmetric, generation);
}

} // namespace

std::optional<Generated> generate(const Request& request, Random random, const Cancel& cancel)
{
    GenerationRun generation(Goal(request.kind, request.technique), random, request.work, cancel);
    const Goal& goal = generation.goal();
    std::optional<Generated> best;
    int bestProgress = -1;
    while (!best || (!best->asRequested && generation.hasWorkLeft())) {
        Request current = request;
        // A rare technique matters more than a pretty pattern.
        current.symmetric = request.symmetric && (!request.technique || generation.workLeft() > request.work / 2);
        const std::optional<Specimen> specimen = attempt(current, generation, cancel);
        if (!specimen || cancel.requested()) {
            return std::nullopt;
        }
        if (goal.progress(specimen->tally) <= bestProgress) {
            continue;
        }
        // The label and the proof rest on the finished puzzle alone, not on how it came about.
        if (const SearchResult proof = solve(specimen->puzzle, {.cancel = cancel});
            proof.solvability() == Solvability::One) {
            const Rating rating = rate(specimen->puzzle, oracleOf(proof.solutions.front()), cancel);
            best = {{specimen->puzzle, proof.solutions.front(), rating.level(), rating.hardest(), rating.minutes},
                    goal.isMet(rating.tally)};
            bestProgress = goal.progress(specimen->tally);
        }
    }
    return cancel.requested() ? std::nullopt : best;
}

} // namespace nonet::NONET_WIDTH
