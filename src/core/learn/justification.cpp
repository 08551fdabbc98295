#include "core/learn/justification.h"

#include "core/logic/finding.h"
#include "core/logic/scope.h"

#include <algorithm>

namespace nonet {
namespace {

constexpr int kMostStepsTried = 400;
// Of those beyond the Easy level.
constexpr int kMostStepsWhenStuck = 6;
constexpr int kMostStepsBesideSingles = 2;
constexpr int kRoundsAhead = 2;
constexpr Technique kLastChain = Technique::GroupedAic;

std::optional<Step> stepPlacing(const Position& position, Candidate placement, std::span<const Technique> techniques)
{
    for (const Technique technique : techniques) {
        for (Step& step : findAll(position, technique)) {
            if (std::ranges::count(step.placements, placement) > 0) {
                return std::move(step);
            }
        }
    }
    return std::nullopt;
}

/// Makes all the eliminations of a technique, and says whether there were any.
bool eliminateBy(Technique technique, Position& position, Reasoning& steps, const Cancel& cancel)
{
    const Position start = position;
    for (Step& step : findAll(start, technique, cancel)) {
        if (step.placements.empty() &&
            std::ranges::any_of(step.eliminations, [&](Candidate gone) { return position.has(gone); })) {
            position.apply(step);
            steps.push_back({start, std::move(step)});
        }
    }
    return position.marks() != start.marks();
}

/// The last step, and those whose eliminations it leans on, however indirectly.
Reasoning withoutDetours(const Reasoning& steps)
{
    Reasoning kept;
    Marks looked{};
    for (auto index = std::ssize(steps) - 1; index >= 0; --index) {
        const Hint* hint = &steps[index];
        const auto isLookedAt = [&](Candidate gone) { return looked[gone.cell].contains(gone.digit); };
        if (kept.empty() || std::ranges::any_of(hint->step()->eliminations, isLookedAt)) {
            kept.push_back(*hint);
            // Only what was gone by then can have been needed.
            const Marks scope = scopeOf(hint->position, *hint->step());
            for (const Cell cell : hint->position.openCells()) {
                looked[cell] |= scope[cell] - hint->position.candidates(cell);
            }
        }
    }
    std::ranges::reverse(kept);
    return kept;
}

} // namespace

Reasoning reasoningFor(const Position& position, Candidate placement, const Cancel& cancel)
{
    // Nobody passes over a single for a large pattern.
    const bool isStuck = !findSingle(position);
    const LadderRows rows = ladderUpTo(ceilingOf(isStuck ? Level::Expert : Level::Medium));
    Reasoning tried;
    Position ahead = position;
    while (std::ssize(tried) < kMostStepsTried && !cancel.requested()) {
        std::optional<Step> last = stepPlacing(ahead, placement, kSingles);
        for (auto row = rows.begin(); !last && row != rows.end(); ++row) {
            last = stepPlacing(ahead, placement, std::array{row->technique});
            if (!last && eliminateBy(row->technique, ahead, tried, cancel)) {
                break;
            }
            if (!last && row + 1 == rows.end()) {
                return {};
            }
        }
        if (last) {
            tried.push_back({ahead, std::move(*last)});
            const Reasoning needed = withoutDetours(tried);
            const auto count = std::ranges::count_if(
                needed, [](const Hint& hint) { return levelOf(hint.step()->technique) > Level::Easy; });
            return count <= (isStuck ? kMostStepsWhenStuck : kMostStepsBesideSingles) ? needed : Reasoning();
        }
    }
    return {};
}

Reasoning reasoningAgainst(const Position& position, Candidate candidate, const Cancel& cancel)
{
    // Tidying up around a digit that is plain to see is no technique.
    for (const Technique single : kSingles) {
        if (std::ranges::any_of(findAll(position, single), [&](const Step& step) {
                return position.excludes(step.placements.front(), candidate);
            })) {
            return {};
        }
    }
    for (const LadderRow& row : ladderUpTo(kLastChain)) {
        for (Step& step : findAll(position, row.technique, cancel)) {
            if (step.eliminates(candidate)) {
                return {{position, std::move(step)}};
            }
        }
    }
    return {};
}

Reasoning easiestWayOn(const Position& position, const Cancel& cancel)
{
    Reasoning way;
    Position ahead = position;
    while (const std::optional<Step> step =
               std::ssize(way) < kMostStepsTried ? findEasiest(ahead, kLastChain, cancel) : std::nullopt) {
        way.push_back({ahead, *step});
        if (!step->placements.empty()) {
            return withoutDetours(way);
        }
        ahead.apply(*step);
    }
    return way.empty() ? way : Reasoning{way.front()};
}

bool hasAWayRound(Technique technique, const Reasoning& reasoning, Candidate subject, const Cancel& cancel)
{
    const bool places = !reasoning.back().step()->placements.empty();
    const LadderRows rows = ladderUpTo(ceilingOf(levelOf(technique)));
    Position ahead = reasoning.front().position;
    Reasoning tried;
    const auto getsOn = [&](const LadderRow& row) {
        return row.technique != technique && eliminateBy(row.technique, ahead, tried, cancel);
    };
    while (places ? !stepPlacing(ahead, subject, kSingles) : ahead.has(subject)) {
        if (std::ssize(tried) >= kMostStepsTried || std::ranges::none_of(rows, getsOn)) {
            return false;
        }
    }
    return true;
}

bool isJustAhead(Position position, Cell cell)
{
    for (int round = 0; round < kRoundsAhead && position.openCells().contains(cell); ++round) {
        const Position start = position;
        for (const Technique single : kSingles) {
            for (const Step& step : findAll(start, single)) {
                if (position.has(step.placements.front())) {
                    position.apply(step);
                }
            }
        }
    }
    return !position.openCells().contains(cell);
}

const Hint& hardestOf(const Reasoning& reasoning)
{
    return *std::ranges::max_element(reasoning, ByRank(), [](const Hint& hint) { return hint.step()->technique; });
}

} // namespace nonet
