// Deletion-based filtering, after Bleukx et al., "Simplifying Step-Wise Explanation Sequences" (2023): leave a step
// out, and see whether the rest can be found again.

#include "core/explore/pruning.h"

#include "core/logic/finding.h"
#include "core/logic/scope.h"

#include <algorithm>

namespace nonet {
namespace {

// In runs of an easy finder. Once it is spent, the remaining steps stay.
constexpr int kPruningAllowance = 60'000;
constexpr int kWorkOfAPattern = 4;
constexpr int kWorkOfAChain = 400;

/// Whether all that the argument looks at is as it was.
bool standsAsItWas(const Waypoint& waypoint, const Position& now)
{
    if (now.digits() != waypoint.position.digits()) {
        return false;
    }
    const Marks scope = scopeOf(waypoint.position, waypoint.step);
    return filtered(now.openCells(),
                    [&](Cell cell) {
                        return (now.candidates(cell) & scope[cell]) !=
                               (waypoint.position.candidates(cell) & scope[cell]);
                    })
        .empty();
}

/// Takes the steps in their order, and those that do not apply yet in a later round.
std::optional<Route> replayed(Position position, std::span<const Waypoint> wanted, const Destination& destination,
                              Refinder& refinder)
{
    Route route;
    std::vector<const Waypoint*> waiting;
    for (const Waypoint& waypoint : wanted) {
        waiting.push_back(&waypoint);
    }
    bool isThere = destination.isReached(position);
    const auto takes = [&](const Waypoint* waypoint) {
        std::optional<Step> step = isThere ? std::nullopt : refinder.again(*waypoint, position);
        if (step) {
            route.push_back({position, *step});
            position.apply(*step);
            destination.settle(position);
            isThere = destination.isReached(position);
        }
        return step.has_value();
    };
    while (!isThere && std::erase_if(waiting, takes) > 0) {
    }
    return isThere ? std::optional(std::move(route)) : std::nullopt;
}

} // namespace

Route routeOf(Position position, const std::vector<Step>& steps)
{
    Route route;
    for (const Step& step : steps) {
        route.push_back({position, step});
        position.apply(step);
    }
    return route;
}

std::optional<Step> Refinder::again(const Waypoint& waypoint, const Position& now)
{
    Step step = waypoint.step;
    const auto isGone = [&](Candidate candidate) { return !now.has(candidate); };
    std::erase_if(step.eliminations, isGone);
    std::erase_if(step.placements, isGone);
    if (step.eliminations.empty() && step.placements.empty()) {
        return std::nullopt;
    }
    const Level level = levelOf(step.technique);
    if (step.technique == Technique::Trial || (level == Level::Extreme && standsAsItWas(waypoint, now))) {
        return step;
    }
    // Listing those takes seconds.
    if (step.technique == Technique::NestedForcingNet) {
        return std::nullopt;
    }
    const int usual = level >= Level::Hard ? kWorkOfAPattern : 1;
    work_ += (level == Level::Extreme ? kWorkOfAChain : usual) * (now.geometry().layout().isLarge() ? 4 : 1);
    return findAgain(now, step);
}

Route pruned(Route route, const Destination& destination, int longestGap, const Cancel& cancel)
{
    Refinder refinder;
    const auto tryWithout = [&](std::ptrdiff_t first, std::ptrdiff_t end) {
        if (refinder.work() > kPruningAllowance || cancel.requested()) {
            return;
        }
        if (auto rest = replayed(route[first].position, std::span(route).subspan(end), destination, refinder)) {
            route.erase(route.begin() + first, route.end());
            std::ranges::move(*rest, std::back_inserter(route));
        }
    };
    for (std::ptrdiff_t gap = longestGap; gap > 1; gap /= 2) {
        for (auto end = std::ssize(route); end > 0; end = std::min(end - gap, std::ssize(route))) {
            tryWithout(std::max<std::ptrdiff_t>(0, end - gap), end);
        }
    }
    // Where either would do, it is the elimination that goes and the placement that stays.
    for (const bool places : {false, true}) {
        for (auto end = std::ssize(route); end > 0; end = std::min(end - 1, std::ssize(route))) {
            if (route[end - 1].step.placements.empty() != places) {
                tryWithout(end - 1, end);
            }
        }
    }
    return route;
}

} // namespace nonet
