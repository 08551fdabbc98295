#include "core/logic/sink.h"

#include <algorithm>
#include <numeric>

namespace nonet::NONET_WIDTH {

void StepSink::offer(int cost, std::vector<Candidate> placements, std::vector<Candidate> eliminations,
                     Evidence evidence)
{
    if ((placements.empty() && eliminations.empty()) || cost >= costLimit()) {
        return;
    }
    std::ranges::sort(eliminations);
    eliminations.erase(std::unique(eliminations.begin(), eliminations.end()), eliminations.end());
    const auto rival = std::ranges::find_if(steps_, [&](const Step& step) {
        return !wantsAll() || (step.placements == placements && step.eliminations == eliminations);
    });
    Step step{technique_, std::move(placements), std::move(eliminations), std::move(evidence)};
    if (rival == steps_.end()) {
        steps_.push_back(std::move(step));
        costs_.push_back(cost);
    } else if (int& rivalCost = costs_[rival - steps_.begin()]; cost < rivalCost) {
        *rival = std::move(step);
        rivalCost = cost;
    }
}

std::vector<Step> StepSink::take()
{
    if (costs_.size() < 2) {
        return std::move(steps_);
    }
    std::vector<int> order(steps_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return costs_[index]; });
    std::vector<Step> simplestFirst;
    simplestFirst.reserve(order.size());
    for (const int index : order) {
        simplestFirst.push_back(std::move(steps_[index]));
    }
    return simplestFirst;
}

} // namespace nonet::NONET_WIDTH
