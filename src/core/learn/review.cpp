#include "core/learn/review.h"

#include "core/logic/path.h"

#include <algorithm>
#include <map>
#include <utility>

namespace nonet {
namespace {

std::optional<Review::Stall> longestStall(const Game& game, Uniqueness uniqueness, const Cancel& cancel)
{
    const std::vector<Move>& moves = game.history().moves();
    std::int64_t lastDigit = 0;
    std::int64_t longest = -1;
    int ending = 0;
    for (int index = 0; index < game.history().cursor(); ++index) {
        const auto places = [](const Move::Change& change) {
            return change.after.entry != 0 && change.after.entry != change.before.entry;
        };
        if (std::ranges::any_of(moves[index].changes, places)) {
            if (const std::int64_t gap =
                    moves[index].milliseconds - std::exchange(lastDigit, moves[index].milliseconds);
                gap > longest) {
                longest = gap;
                ending = index;
            }
        }
    }
    Game then(game.rated(), History(moves, ending));
    then.setHabits(game.habits());
    std::optional<Hint> hint = longest < 0 ? std::nullopt : findHint(then.situation(uniqueness), cancel);
    return hint ? std::optional(Review::Stall{longest, std::move(*hint)}) : std::nullopt;
}

} // namespace

Review reviewOf(const Game& game, Uniqueness uniqueness, const Cancel& cancel)
{
    std::map<Technique, Review::Need, ByRank> needs;
    Position position(game.puzzle(), uniqueness);
    for (const Step& step : solvingPath(position, oracleOf(game.rated().solution), cancel)) {
        ++needs.try_emplace(step.technique, Review::Need{{position, step}}).first->second.count;
        position.apply(step);
    }
    Review review{.stall = longestStall(game, uniqueness, cancel)};
    for (auto& [technique, need] : needs) {
        review.needs.insert(review.needs.begin(), std::move(need));
    }
    return review;
}

} // namespace nonet
