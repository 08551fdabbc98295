#include "core/explore/short_path.h"

#include "core/explore/key_moves.h"
#include "core/logic/finding.h"
#include "core/logic/path.h"

#include <algorithm>

namespace nonet {
namespace {

Technique hardestOfPath(const std::vector<Step>& path)
{
    return std::ranges::max_element(path, ByRank(), &Step::technique)->technique;
}

/// The last technique that is no key move in a path with this hardest one.
Technique lastEasyOne(Technique hardest)
{
    return ceilingOf(levelOf(hardest) >= Level::Hard ? Level::Medium : Level::Easy);
}

/// Its routes leave the singles out: those are placed as soon as they appear.
class Shortener {
public:
    Shortener(Position start, Technique ceiling, const Cancel& cancel)
        : start_(std::move(start)), ceiling_(ceiling), easy_(std::min(lastEasyOne(ceiling), ceiling, ByRank())),
          cancel_(cancel)
    {
        while (std::optional<Step> leftover = loneLeftoverIn(start_)) {
            start_.apply(opening_.emplace_back(std::move(*leftover)));
        }
    }

    std::optional<std::vector<Step>> shorten(Route usual) const
    {
        std::erase_if(usual, [&](const Waypoint& waypoint) { return !isHarder(waypoint.step.technique, easy_); });
        std::optional<Route> best = routeVia(usual);
        // One nested net takes as long to find as the whole search may.
        if (!usual.empty() && isHarder(Technique::NestedForcingNet, ceiling_)) {
            std::optional<Route> searched = routeVia(findKeyMoves(start_, easy_, ceiling_, cancel_));
            if (searched && (!best || hardBurdenOf(*searched) < hardBurdenOf(*best))) {
                best = std::move(searched);
            }
        }
        if (!best) {
            return std::nullopt;
        }
        const Destination solution{&Position::isSolved,
                                   [this](Position& position) { placeSingles(position, ceiling_); }};
        return withSingles(pruned(std::move(*best), solution, 1, cancel_));
    }

private:
    std::optional<Step> loneLeftoverIn(const Position& position) const
    {
        return isHarder(Technique::LawOfLeftovers, ceiling_) ? std::nullopt : findLoneLeftover(position);
    }

    int hardBurdenOf(const Route& route) const
    {
        int burden = 0;
        for (const Waypoint& waypoint : route) {
            burden += isHarder(waypoint.step.technique, easy_) ? burdenOf(waypoint.step) : 0;
        }
        return burden;
    }

    /// A sum that gives a digit outright spares the eliminations that would lead to it.
    std::optional<Step> easyStepIn(const Position& position) const
    {
        for (const Technique sum : {Technique::RuleOf45, Technique::RuleOf45Block}) {
            if (std::optional<Step> step = isHarder(sum, ceiling_) ? std::nullopt : findFirst(position, sum)) {
                return step;
            }
        }
        std::optional<Step> leftover = loneLeftoverIn(position);
        return leftover ? leftover : mostFruitfulStepIn(position);
    }

    /// The easy step after which singles go furthest, or else the easiest.
    std::optional<Step> mostFruitfulStepIn(const Position& position) const
    {
        std::optional<Step> best;
        std::size_t mostPlaced = 0;
        for (const LadderRow& row : ladderUpTo(easy_)) {
            for (const Step& step : findAll(position, row.technique)) {
                Position after = position;
                after.apply(step);
                if (const std::size_t placed = placeSingles(after, ceiling_).size(); !best || placed > mostPlaced) {
                    best = step;
                    mostPlaced = placed;
                }
            }
        }
        return best;
    }

    /// Easy steps, and wherever those end a key move. Nothing if the techniques up to the ceiling get stuck, as they
    /// can when another order of steps has spoilt a rectangle.
    std::optional<Route> routeVia(const Route& keyMoves) const
    {
        Route route;
        Refinder refinder;
        Position position = start_;
        auto nextKey = keyMoves.begin();
        for (placeSingles(position, ceiling_); !position.isSolved(); placeSingles(position, ceiling_)) {
            std::optional<Step> step = easyStepIn(position);
            while (!step && nextKey != keyMoves.end()) {
                step = refinder.again(*nextKey++, position);
            }
            if (!step) {
                step = findEasiest(position, ceiling_, cancel_);
            }
            if (!step || cancel_.requested()) {
                return std::nullopt;
            }
            route.push_back({position, *step});
            position.apply(*step);
        }
        return route;
    }

    std::vector<Step> withSingles(const Route& route) const
    {
        std::vector<Step> steps = opening_;
        Position position = start_;
        const auto addSingles = [&] {
            while (std::optional<Step> single = findSingle(position, ceiling_)) {
                position.apply(steps.emplace_back(std::move(*single)));
            }
        };
        addSingles();
        for (const Waypoint& waypoint : route) {
            position.apply(steps.emplace_back(waypoint.step));
            addSingles();
        }
        return steps;
    }

    Position start_;
    Technique ceiling_;
    Technique easy_;
    const Cancel& cancel_;
    std::vector<Step> opening_; ///< What a player does before anything else, needed or not.
};

} // namespace

std::vector<Step> shortPath(const Position& start, const std::vector<Step>& full, const Cancel& cancel)
{
    if (full.empty() || cancel.requested()) {
        return full;
    }
    return Shortener(start, hardestOfPath(full), cancel).shorten(routeOf(start, full)).value_or(full);
}

std::vector<bool> keyMovesOf(const std::vector<Step>& path)
{
    Technique hardest = Technique::FullHouse;
    for (const Step& step : path) {
        hardest = isLoneLeftover(step) ? hardest : std::max(hardest, step.technique, ByRank());
    }
    std::vector<bool> isKey;
    isKey.reserve(path.size());
    for (const Step& step : path) {
        isKey.push_back(isHarder(step.technique, lastEasyOne(hardest)) && !isLoneLeftover(step));
    }
    return isKey;
}

} // namespace nonet
