#include "core/explore/why.h"

#include "core/explore/pruning.h"
#include "core/logic/finding.h"
#include "core/logic/path.h"
#include "core/play/refutation.h"

#include <algorithm>

namespace nonet {
namespace {

using Argument = std::vector<Step>;

// No two steps are simpler than one of this effort.
constexpr int kEffortBeyondImproving = 6;
constexpr int kMostRivalsToRefute = 3;

int effortOfAll(const Argument& argument)
{
    int effort = 0;
    for (const Step& step : argument) {
        effort += effortOf(step);
    }
    return effort;
}

/// The needed part of a route, and the position that it ends in.
std::pair<Argument, Position> neededPartOf(Position position, const Route& route, const Destination& destination,
                                           const Cancel& cancel)
{
    Argument argument;
    for (const Waypoint& waypoint : pruned(route, destination, static_cast<int>(route.size() / 4), cancel)) {
        position.apply(argument.emplace_back(waypoint.step));
    }
    return {argument, position};
}

/// Weighs an argument on the spot against those that let the ladder clear the way first.
class Refuter {
public:
    Refuter(const Position& start, Candidate candidate, const Grid& solution, const Cancel& cancel)
        : start_(start), candidate_(candidate), oracle_(oracleOf(solution)), cancel_(cancel), position_(start)
    {}

    Argument simplest()
    {
        if (std::optional<Step> step = simplestStepAgainst(start_, candidate_, cancel_)) {
            best_ = {std::move(*step)};
        }
        if (!best_.empty() && effortOfAll(best_) <= kEffortBeyondImproving) {
            return best_;
        }
        while (position_.has(candidate_) && !cancel_.requested() && advance()) {
            offerShorterNet();
        }
        if (!position_.has(candidate_)) {
            const Destination gone{[this](const Position& position) { return !position.has(candidate_); }};
            Argument argument = neededPartOf(start_, route_, gone, cancel_).first;
            if (argument.back().eliminates(candidate_)) {
                argument.back().eliminations = {candidate_};
            }
            offer(std::move(argument));
        }
        return best_;
    }

private:
    void offer(Argument argument)
    {
        if (best_.empty() || effortOfAll(argument) < effortOfAll(best_)) {
            best_ = std::move(argument);
        }
    }

    /// Nets about other candidates are a last resort.
    bool advance()
    {
        std::optional<Step> step = findEasiest(position_, Technique::DeathBlossom, cancel_);
        if (!step && best_.empty()) {
            step = nestedNetAgainst(position_, candidate_);
            step = step ? step : nextStep(position_, oracle_, cancel_);
        }
        if (step) {
            route_.push_back({position_, *step});
            position_.apply(*step);
        }
        return step.has_value();
    }

    /// Pruning is dear, so only a net that is clearly shorter than the last is worth it.
    void offerShorterNet()
    {
        const auto isShortEnough = [&](const Position& position, int limit) {
            const std::vector<Step> nets = position.has(candidate_) ? netsAgainst(position, candidate_) : Argument();
            return !nets.empty() && effortOf(nets.front()) <= limit;
        };
        if (!isShortEnough(position_, best_.empty() ? netLimit_ : std::min(netLimit_, effortOfAll(best_) - 4))) {
            return;
        }
        const int effort = effortOf(netsAgainst(position_, candidate_).front());
        const Destination refutable{[&](const Position& position) { return isShortEnough(position, effort); }};
        auto [argument, end] = neededPartOf(start_, route_, refutable, cancel_);
        argument.push_back(netsAgainst(end, candidate_).front());
        offer(std::move(argument));
        netLimit_ = effort * 3 / 4;
    }

    const Position& start_;
    Candidate candidate_;
    Oracle oracle_;
    const Cancel& cancel_;
    Position position_;
    Route route_;
    Argument best_;
    int netLimit_ = std::numeric_limits<int>::max();
};

std::optional<Step> singlePlacing(const Position& position, Candidate truth)
{
    for (const Technique single : kSingles) {
        if (std::optional<Step> step = findAgain(position, {single, {truth}})) {
            return step;
        }
    }
    return std::nullopt;
}

/// Refutes the other candidates of the cell, or the other places in a house, whichever are fewest.
std::optional<Argument> byRefutingRivals(Position position, Candidate truth, const Grid& solution, const Cancel& cancel)
{
    std::vector<Candidate> rivals =
        position.candidatesAmong({truth.cell}, position.geometry().allDigits().without(truth.digit));
    for (const HouseId house : position.geometry().housesOf(truth.cell)) {
        if (const CellSet others = position.places(truth.digit, house).without(truth.cell);
            others.size() < std::ssize(rivals)) {
            rivals = position.candidatesAmong(others, {truth.digit});
        }
    }
    if (std::ssize(rivals) > kMostRivalsToRefute) {
        return std::nullopt;
    }
    Argument argument;
    for (const Candidate rival : rivals) {
        if (position.has(rival) && position.has(truth) && !singlePlacing(position, truth)) {
            for (const Step& step : Refuter(position, rival, solution, cancel).simplest()) {
                position.apply(argument.emplace_back(step));
            }
        }
    }
    if (std::optional<Step> single = singlePlacing(position, truth)) {
        argument.push_back(std::move(*single));
    }
    return argument;
}

} // namespace

std::vector<Step> wayToCell(const Position& position, Cell cell, const Grid& solution, const Cancel& cancel)
{
    const Candidate truth{cell, solution[cell]};
    const Destination settled{[&](const Position& now) { return !now.has(truth) || singlePlacing(now, truth); }};
    Route route;
    for (Position now = position; !settled.isReached(now) && !cancel.requested(); now.apply(route.back().step)) {
        route.push_back({now, nextStep(now, oracleOf(solution), cancel)});
    }
    auto [argument, end] = neededPartOf(position, route, settled, cancel);
    if (std::optional<Step> single = singlePlacing(end, truth)) {
        argument.push_back(std::move(*single));
    }
    return argument;
}

std::vector<Step> why(const Position& position, Candidate candidate, const Grid& solution, const Cancel& cancel)
{
    if (solution[candidate.cell] != candidate.digit) {
        return Refuter(position, candidate, solution, cancel).simplest();
    }
    const Argument usual = wayToCell(position, candidate.cell, solution, cancel);
    const std::optional<Argument> other = effortOfAll(usual) > kEffortBeyondImproving
                                              ? byRefutingRivals(position, candidate, solution, cancel)
                                              : std::nullopt;
    return other && effortOfAll(*other) < effortOfAll(usual) ? *other : usual;
}

} // namespace nonet
