#include "core/play/planner.h"

#include "core/logic/finding.h"
#include "core/logic/scope.h"

#include <algorithm>
#include <span>

namespace nonet {
namespace {

// In runs of a finder. It bounds the comparing of alternatives; the first plan is always completed.
constexpr int kPlanningAllowance = 1500;
constexpr int kLongestPlanToTryOut = 24;
// A run of a finder on a large board counts this many times.
constexpr int kCostOfALargeBoard = 8;

/// Eliminations, and then one placement.
using Plan = std::vector<Step>;

Technique hardestOf(const Plan& plan)
{
    return std::ranges::max(plan, ByRank(), &Step::technique).technique;
}

std::pair<int, std::size_t> costOf(const Plan& plan)
{
    return {ladderRow(hardestOf(plan)).rung, plan.size()};
}

class Planner {
public:
    explicit Planner(const Position& start)
        : start_(start), allowance_(kPlanningAllowance / (start.geometry().layout().isLarge() ? kCostOfALargeBoard : 1))
    {}

    std::optional<Step> firstStep()
    {
        std::optional<Plan> best = completed({}, ceilingOf(Level::Expert));
        if (!best) {
            return std::nullopt;
        }
        const Technique ceiling = hardestOf(*best);
        for (const LadderRow& row : ladder()) {
            if (best->size() == 1 || row.rung > ladderRow(ceiling).rung) {
                break;
            }
            for (const Step& opening : instances(start_, row.technique)) {
                if (best->size() == 2 && ladderRow(row.technique).rung >= costOf(*best).first) {
                    break;
                }
                if (auto plan = work_ < allowance_ ? completed({opening}, ceiling) : std::nullopt;
                    plan && costOf(*plan) < costOf(*best)) {
                    best = std::move(plan);
                }
            }
        }
        return best->front();
    }

private:
    std::vector<Step> instances(const Position& position, Technique technique)
    {
        ++work_;
        return findAll(position, technique);
    }

    /// Follows the ladder from the end of an opening to a placement, and trims the result.
    std::optional<Plan> completed(Plan plan, Technique ceiling)
    {
        Position position = start_;
        for (const Step& step : plan) {
            position.apply(step);
        }
        while (plan.empty() || plan.back().placements.empty()) {
            std::optional<Step> step = findEasiest(position, ceiling);
            work_ += rankOf(step ? step->technique : ceiling) / 2;
            if (!step) {
                return std::nullopt;
            }
            position.apply(plan.emplace_back(std::move(*step)));
        }
        return trimmed(std::move(plan));
    }

    /// Drops the steps whose eliminations no later one looks at. That is quick, where trying each in turn would take
    /// too long.
    Plan withoutUnseenSteps(Plan plan)
    {
        std::vector<Marks> scopes;
        Position position = start_;
        for (const Step& step : plan) {
            scopes.push_back(scopeOf(position, step));
            position.apply(step);
        }
        Plan kept{plan.back()};
        Marks seen = scopes.back();
        for (auto index = std::ssize(plan) - 2; index >= 0; --index) {
            if (std::ranges::any_of(plan[index].eliminations,
                                    [&](Candidate gone) { return seen[gone.cell].contains(gone.digit); })) {
                kept.insert(kept.begin(), plan[index]);
                seen = unionOf(seen, scopes[index]);
            }
        }
        // The first is given as a hint, and must be just what its finder lists for this board.
        for (const Step& step : instances(start_, kept.front().technique)) {
            if (step.placements == kept.front().placements &&
                std::ranges::all_of(kept.front().eliminations,
                                    [&](Candidate gone) { return std::ranges::count(step.eliminations, gone) > 0; })) {
                kept.front() = step;
                return kept;
            }
        }
        return plan;
    }

    Plan trimmed(Plan plan)
    {
        if (std::ssize(plan) > kLongestPlanToTryOut) {
            plan = withoutUnseenSteps(std::move(plan));
        }
        for (auto skipped = std::ssize(plan) - 2; skipped >= 0 && std::ssize(plan) <= kLongestPlanToTryOut; --skipped) {
            if (auto shorter = replayedWithout(plan, skipped)) {
                plan = std::move(*shorter);
            }
        }
        return plan;
    }

    /// The plan without one step, if every later step can still be found.
    std::optional<Plan> replayedWithout(const Plan& plan, std::ptrdiff_t skipped)
    {
        Plan replayed(plan.begin(), plan.begin() + skipped);
        Position position = start_;
        for (const Step& step : replayed) {
            position.apply(step);
        }
        for (const Step& wanted : std::span(plan).subspan(skipped + 1)) {
            std::vector<Step> found = instances(position, wanted.technique);
            const auto same = std::ranges::find_if(found, [&](const Step& step) {
                return step.placements == wanted.placements &&
                       std::ranges::all_of(wanted.eliminations, [&](Candidate c) {
                           return !position.has(c) || std::ranges::count(step.eliminations, c) > 0;
                       });
            });
            if (same == found.end()) {
                return std::nullopt;
            }
            position.apply(replayed.emplace_back(std::move(*same)));
        }
        return replayed;
    }

    const Position& start_;
    int allowance_;
    int work_ = 0;
};

} // namespace

std::optional<Step> firstStepTowardsAPlacement(const Position& position)
{
    return Planner(position).firstStep();
}

} // namespace nonet
