#include "core/course/supply.h"

#include "core/logic/rating.h"
#include "core/storage/examples.h"
#include "engine/engine.h"

namespace nonet {
namespace {

bool isInABox(const Position& position, const Step& step)
{
    const auto* single = std::get_if<SingleEvidence>(&step.evidence);
    return single != nullptr && single->house && position.geometry().kindOf(*single->house) == HouseKind::Region;
}

/// Another technique often does the same job, and the player then learns nothing and shows nothing. Puzzles are tried
/// for as long as they come quickly.
Generated withoutAWayRound(const Generated& first, const Request& request, Random& random, const Cancel& cancel)
{
    const int attempts = request.kind.variants == Variant::Classic && request.kind.level <= Level::Hard ? 24 : 0;
    std::optional<Generated> made = first;
    for (int attempt = 0; attempt < attempts && made && made->asRequested; ++attempt) {
        if (cannotDoWithout(request.technique.value(), made->rated.puzzle, cancel)) {
            return *made;
        }
        made = engine::generate(request, Random(random.next()), cancel);
    }
    return first;
}

} // namespace

std::optional<Drill> drillFor(Technique technique, std::size_t turn, std::optional<bool> inBoxes, Random random,
                              const Cancel& cancel)
{
    constexpr int kMostAttempts = 20;
    const std::vector<Puzzle> bank = bankOf(technique);
    std::optional<Drill> drill;
    for (int attempt = 0; attempt < kMostAttempts && !bank.empty() && !cancel.requested(); ++attempt) {
        drill = makeDrill(technique, bank[(turn + attempt) % bank.size()], Random(random.next()), cancel);
        const auto isWanted = [&](const Step& step) { return !inBoxes || isInABox(drill->position, step) == *inBoxes; };
        if (drill && std::ranges::stable_partition(drill->instances, isWanted).begin() != drill->instances.begin()) {
            break;
        }
    }
    return drill;
}

std::optional<Generated> puzzleFor(Request request, Random random, const Cancel& cancel)
{
    constexpr int kShareOfUsualWork = 8;
    request.work /= request.technique ? kShareOfUsualWork : 1;
    std::optional<Generated> made = engine::generate(request, Random(random.next()), cancel);
    if (made && made->asRequested && request.technique) {
        return withoutAWayRound(*made, request, random, cancel);
    }
    if (!made || !request.technique) {
        return made;
    }
    for (const Puzzle& puzzle : random.shuffled(bankOf(*request.technique))) {
        const SearchResult proof = engine::solve(puzzle, {.cancel = cancel});
        if (cancel.requested()) {
            return std::nullopt;
        }
        const Grid& solution = proof.solutions.at(0);
        if (const Rating rating = rateWithoutScore(puzzle, oracleOf(solution), cancel);
            rating.hardest() == request.technique) {
            return Generated{ratedAs(puzzle, solution, rating), true};
        }
    }
    return made;
}

} // namespace nonet
