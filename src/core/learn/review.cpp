#include "core/learn/review.h"

#include "core/play/mistake.h"

#include <algorithm>
#include <map>
#include <set>

namespace nonet {
namespace {

constexpr int kMostStallsShown = 3;

/// On the board of that moment with only its right digits, so that it is this mistake that is explained.
Hint hintAgainst(const Game& game, const Episode& mistake, Uniqueness uniqueness)
{
    const Game then = rewound(game, mistake.move);
    Grid entries = then.entries();
    for (const Cell cell : then.wrongCells()) {
        entries.set(cell, 0);
    }
    entries.set(mistake.subject.cell, mistake.subject.digit);
    const Situation situation{{game.puzzle(), entries}, game.rated().solution, uniqueness};
    return {withoutWrongDigits(situation), plainestWrongDigit(situation)};
}

Review::Advice adviceFrom(const std::vector<Episode>& episodes, const Game& game)
{
    using Type = Review::Advice::Type;
    // A long look that ends in a hint or a guess is one trouble, not two.
    std::map<Technique, std::set<int>, ByRank> troubles;
    int slips = 0;
    int guesses = 0;
    for (const Episode& episode : episodes) {
        const std::optional<Technique> technique = episode.type == Episode::Type::Hint || episode.reasoning.empty()
                                                       ? episode.hinted
                                                       : hardestOf(episode.reasoning).technique();
        if (episode.type == Episode::Type::Find || !technique || technique == Technique::Trial) {
            continue;
        }
        if (isSingle(*technique) && episode.type == Episode::Type::Mistake) {
            ++slips;
        } else if (isSingle(*technique) && episode.type == Episode::Type::Guess) {
            ++guesses;
        } else {
            troubles[*technique].insert(episode.move);
        }
    }
    const auto worst = std::ranges::max_element(troubles, {}, [](const auto& each) { return each.second.size(); });
    const int count = worst != troubles.end() ? static_cast<int>(worst->second.size()) : 0;
    if (count > 0 && count >= std::max(slips, guesses)) {
        return {Type::Learn, worst->first, count};
    }
    if (slips + guesses > 0) {
        return {.type = slips >= guesses ? Type::CheckFirst : Type::DoNotGuess, .count = std::max(slips, guesses)};
    }
    const Kind kind = game.rated().kind();
    const bool wasClean = game.performance().isUnaided() && game.performance().mistakes == 0;
    return {wasClean && kind.level < highestLevelFor(kind.variants, kind.size) ? Type::StepUp : Type::KeepGoing};
}

} // namespace

Review reviewOf(const Game& game, Uniqueness uniqueness, const Cancel& cancel)
{
    using enum Episode::Type;
    const std::vector<Episode> all = episodesOf(game, uniqueness, cancel);
    std::multiset<std::int64_t, std::greater<>> stalls;
    const Episode* best = nullptr;
    const auto meritOf = [](const Episode& find) {
        return std::pair(rankOf(hardestOf(find.reasoning).step()->technique), find.reasoning.size());
    };
    for (const Episode& episode : all) {
        if (episode.type == Stall) {
            stalls.insert(episode.duration);
        } else if (episode.type == Find && (best == nullptr || meritOf(episode) > meritOf(*best))) {
            best = &episode;
        }
    }
    const std::int64_t shortestShown =
        std::ssize(stalls) > kMostStallsShown ? *std::next(stalls.begin(), kMostStallsShown - 1) : 0;

    Review review{.advice = adviceFrom(all, game)};
    for (const Episode& episode : all) {
        if (cancel.requested() || (episode.type == Find && &episode != best) ||
            (episode.type == Stall && episode.duration < shortestShown)) {
            continue;
        }
        review.episodes.push_back(episode);
        if (episode.type == Mistake) {
            review.episodes.back().reasoning = {hintAgainst(game, episode, uniqueness)};
        }
    }
    return review;
}

Game rewound(const Game& game, int moves)
{
    Game then(game.rated(), History(game.history().moves(), std::min(moves, game.history().cursor())));
    then.setHabits(game.habits());
    return then;
}

} // namespace nonet
