#include "core/course/supply.h"

#include "core/logic/rating.h"
#include "core/storage/examples.h"
#include "engine/engine.h"

namespace nonet {
namespace {

/// Another technique often does the same job, and the player then learns nothing and shows nothing. Puzzles are tried
/// for as long as they come quickly.
Generated withoutAWayRound(const Generated& first, const Request& request, Random& random, const Cancel& cancel)
{
    constexpr int kMostAttempts = 24;
    const int attempts =
        request.kind.variants == Variant::Classic && request.kind.level <= Level::Hard ? kMostAttempts : 0;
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

std::optional<Drill> drillFor(Technique technique, std::size_t turn, const Lesson* lesson, Random random,
                              const Cancel& cancel)
{
    constexpr int kMostAttempts = 20;
    const std::vector<Puzzle> bank = bankOf(technique);
    std::optional<Drill> drill;
    for (int attempt = 0; attempt < kMostAttempts && !bank.empty() && !cancel.requested(); ++attempt) {
        const Puzzle& spare = bank[(turn + attempt) % bank.size()];
        const std::optional<Drill> next = attempt == 0 ? makeDrill(technique, spare, Random(random.next()), cancel)
                                                       : drillIn(spare, technique, Random(random.next()), cancel);
        drill = next ? next : drill;
        const auto isWanted = [&](const Step& step) {
            return lesson == nullptr || lesson->suits(drill->position, step);
        };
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
