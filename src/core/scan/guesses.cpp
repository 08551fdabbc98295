#include "core/scan/guesses.h"

#include <algorithm>

namespace nonet {

Guesses::Guesses(const std::vector<std::vector<Option>>& things)
{
    for (std::size_t thing = 0; thing < things.size(); ++thing) {
        const Option best = std::ranges::min(things[thing], {}, &Option::cost);
        likeliest_.values.push_back(best.value);
        for (const Option& option : things[thing]) {
            if (option.value != best.value) {
                changes_.push_back({thing, {option.value, option.cost - best.cost}});
            }
        }
    }
    std::ranges::stable_sort(changes_, {}, [](const Change& change) { return change.option.cost; });
    if (!changes_.empty()) {
        waiting_.push({changes_.front().option.cost, {0}});
    }
}

std::optional<Guess> Guesses::next(double mostCost)
{
    while (!waiting_.empty() && waiting_.top().cost <= mostCost) {
        const Changes set = waiting_.top();
        waiting_.pop();
        const std::size_t last = set.indices.back();
        const bool isPossible = std::ranges::count(set.indices, changes_[last].thing,
                                                   [&](std::size_t index) { return changes_[index].thing; }) == 1;
        // Every set of changes follows from exactly one cheaper set: by adding the next change, or by swapping it in.
        if (last + 1 < changes_.size()) {
            Changes more{set.cost + changes_[last + 1].option.cost, set.indices};
            more.indices.push_back(last + 1);
            if (isPossible) {
                waiting_.push(more);
            }
            more.cost -= changes_[last].option.cost;
            std::erase(more.indices, last);
            waiting_.push(more);
        }
        if (isPossible) {
            Guess guess{likeliest_.values, set.cost};
            for (const std::size_t index : set.indices) {
                guess.values[changes_[index].thing] = changes_[index].option.value;
            }
            return guess;
        }
    }
    return std::nullopt;
}

} // namespace nonet
