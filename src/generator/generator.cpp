#include "generator/generator.h"

#include "core/search/solver.h"
#include "generator/caging.h"
#include "generator/digging.h"
#include "generator/grids.h"

namespace nonet {
namespace {

Draft attempt(const Request& request, Workshop& workshop)
{
    const Puzzle full = randomFullGrid(request.kind.variant, request.kind.size, workshop.random());
    return request.kind.variant == Variant::Killer ? makeKiller(full, request, workshop)
                                                   : digAndClimb(full, request.symmetric, workshop);
}

} // namespace

Request requestFor(Technique technique)
{
    Request request{.kind = {.level = levelOf(technique)}, .technique = technique};
    if (ladderRow(technique).needs == Needs::Cages) {
        request.kind.variant = Variant::Killer;
    } else if (ladderRow(technique).needs == Needs::IrregularRegions || technique == Technique::NestedForcingNet) {
        // Hardly any classic is hard enough for a nested net, but many a sparse jigsaw is.
        request.kind.variant = Variant::Jigsaw;
    }
    return request;
}

std::optional<Generated> generate(const Request& request, Random random, const Cancel& cancel)
{
    Workshop workshop(Goal(request.kind, request.technique), random, request.work, cancel);
    const Goal& goal = workshop.goal();
    std::optional<Generated> best;
    int bestProgress = -1;
    while (!best || (!best->asRequested && workshop.hasWorkLeft())) {
        Request current = request;
        // A rare technique matters more than a pretty pattern.
        current.symmetric = request.symmetric && (!request.technique || workshop.workLeft() > request.work / 2);
        const Draft draft = attempt(current, workshop);
        if (cancel.requested()) {
            return std::nullopt;
        }
        if (goal.progress(draft.tally) <= bestProgress) {
            continue;
        }
        // The label and the proof rest on the finished puzzle alone, not on how it came about.
        if (const SearchResult proof = solve(draft.puzzle, {.cancel = cancel}); proof.verdict() == Verdict::One) {
            const Rating rating = rate(draft.puzzle, oracleOf(proof.solutions.front()), cancel);
            best = {{draft.puzzle, proof.solutions.front(), rating.level(), rating.hardest(), rating.minutes},
                    goal.isMet(rating.tally)};
            bestProgress = goal.progress(draft.tally);
        }
    }
    return cancel.requested() ? std::nullopt : best;
}

} // namespace nonet
