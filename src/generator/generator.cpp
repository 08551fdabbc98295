#include "generator/generator.h"

#include "core/search/solver.h"
#include "generator/caging.h"
#include "generator/digging.h"
#include "generator/grids.h"
#include "generator/marking.h"

namespace nonet::NONET_WIDTH {
namespace {

std::optional<Specimen> attempt(const Request& request, GenerationRun& generation, const Cancel& cancel)
{
    const std::optional<Puzzle> full = randomFullGrid(request.kind, generation.random(), cancel);
    if (!full) {
        return std::nullopt;
    }
    if (request.kind.variants.has(Variant::Killer)) {
        return makeKiller(*full, request, generation);
    }
    Specimen specimen = digAndClimb(withMarks(*full, request.kind, generation.random()), request.symmetric, generation);
    specimen.puzzle = withoutMarksOnGivens(specimen.puzzle);
    return specimen;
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
        const bool needsItsRules = generation.needsItsRules(specimen->puzzle);
        const int progress = needsItsRules ? goal.progress(specimen->tally) : 0;
        if (progress <= bestProgress) {
            continue;
        }
        // The label and the proof rest on the finished puzzle alone, not on how it came about.
        if (const SearchResult proof = solve(specimen->puzzle, {.cancel = cancel});
            proof.solvability() == Solvability::One) {
            const Rating rating = rateWithoutScore(specimen->puzzle, oracleOf(proof.solutions.front()), cancel);
            best = {{specimen->puzzle, proof.solutions.front(), rating.level(), rating.hardest(), rating.minutes},
                    needsItsRules && goal.isMet(rating.tally)};
            bestProgress = progress;
        }
    }
    return cancel.requested() ? std::nullopt : best;
}

} // namespace nonet::NONET_WIDTH
