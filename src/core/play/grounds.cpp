#include "core/play/grounds.h"

#include "core/logic/scope.h"

#include <algorithm>

namespace nonet {

Ground Grounds::of(Candidate candidate) const
{
    const auto found = grounds_.find(candidate);
    return found != grounds_.end() ? found->second : Ground();
}

void Grounds::addStep(const Step& step, int number)
{
    for (const Candidate candidate : step.eliminations) {
        add(candidate, {Ground::Type::Step, step.technique, number});
    }
}

Grounds Grounds::neededBy(const Position& position, const Step& step) const
{
    const Marks scope = scopeOf(position, step);
    Grounds needed;
    for (const auto& [candidate, ground] : grounds_) {
        // A digit placed since then is a plainer reason.
        if (scope[candidate.cell].contains(candidate.digit) &&
            position.digits().cellsWith(candidate.digit, position.peers(candidate.cell)).empty()) {
            needed.add(candidate, ground);
        }
    }
    return needed;
}

std::vector<Ground> Grounds::earlierSteps() const
{
    std::vector<Ground> steps;
    for (const auto& [candidate, ground] : grounds_) {
        if ((ground.type == Ground::Type::Hint || ground.type == Ground::Type::Step) &&
            std::ranges::count(steps, ground) == 0) {
            steps.push_back(ground);
        }
    }
    std::ranges::stable_sort(steps, {}, &Ground::step);
    return steps;
}

} // namespace nonet
