#pragma once

#include "core/logic/position.h"
#include "core/model/cancel.h"

#include <functional>
#include <optional>
#include <vector>

namespace nonet {

/// A step, and the position that it was found in.
struct Waypoint {
    Position position;
    Step step;
};

using Route = std::vector<Waypoint>;

Route routeOf(Position position, const std::vector<Step>& steps);

/// Repeats waypoints in other positions of their puzzle, and counts the work that takes.
class Refinder {
public:
    /// The step as it would be now, if its argument still holds and still has an effect.
    std::optional<Step> again(const Waypoint& waypoint, const Position& now);
    int work() const { return work_; }

private:
    int work_ = 0;
};

/// What a route is for.
struct Destination {
    std::function<bool(const Position&)> isReached;
    /// The moves that cost nothing and are no part of the route, made after each step.
    std::function<void(Position&)> settle = [](Position&) {};
};

/// Drops every step without which the others still get there. Those that stay may do more than they did, and move
/// further back. `longestGap` steps in a row are tried at first, which pays where most of them will go.
Route pruned(Route route, const Destination& destination, int longestGap, const Cancel& cancel);

} // namespace nonet
