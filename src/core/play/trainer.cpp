#include "core/play/trainer.h"

#include "core/logic/finding.h"
#include "core/logic/path.h"

#include <algorithm>
#include <iterator>

namespace nonet {
namespace {

/// A placement also makes the removals that it brings about.
bool makes(const Position& position, const Step& step, Attempt attempt)
{
    const auto removesIt = [&](Candidate placed) { return position.excludes(placed, attempt.candidate); };
    return std::ranges::count(attempt.places ? step.placements : step.eliminations, attempt.candidate) > 0 ||
           (!attempt.places && std::ranges::any_of(step.placements, removesIt));
}

/// Whether the step's eliminations leave this placement a single, as people then write it at once.
bool clearsTheWayFor(Position position, const Step& step, Candidate placement)
{
    position.apply(step);
    return step.placements.empty() &&
           (position.candidates(placement.cell).isSingle() ||
            position.lonePlaces(placement.digit, position.geometry().allHouses()).contains(placement.cell));
}

/// Nets rule out nearly any false candidate, so they would credit a guess. So would chains, for a digit that is written
/// while singles are still there.
std::optional<Step> easiestStepMaking(const Position& position, Attempt attempt, const Cancel& cancel)
{
    const bool mayBeAGuess = attempt.places && std::ranges::any_of(kSingles, [&](Technique single) {
                                 return findFirst(position, single).has_value();
                             });
    for (const LadderRow& row : ladder()) {
        if (row.technique == Technique::ForcingChain || (mayBeAGuess && row.level == Level::Extreme) ||
            cancel.requested()) {
            break;
        }
        for (Step& step : findAll(position, row.technique, cancel)) {
            if (makes(position, step, attempt)) {
                return std::move(step);
            }
        }
    }
    return std::nullopt;
}

std::optional<Technique> techniqueLeftAfter(Position position, const Step& step, const std::vector<Step>& instances)
{
    position.apply(step);
    const auto left = std::ranges::find_if(instances, [&](const Step& instance) {
        const auto isOpen = [&](Candidate candidate) { return position.has(candidate); };
        return std::ranges::any_of(instance.placements, isOpen) || std::ranges::any_of(instance.eliminations, isOpen);
    });
    return left != instances.end() ? std::optional(left->technique) : std::nullopt;
}

} // namespace

std::vector<Step> stepsOnRung(const Position& position, int rung, const Grid& solution, const Cancel& cancel)
{
    std::vector<Step> steps;
    for (const LadderRow& row : ladder()) {
        // Nested nets take seconds to list, and nobody finds one while anything else applies.
        if (row.technique == Technique::NestedForcingNet && row.rung == rung) {
            if (auto net = steps.empty() ? findFirst(position, row.technique, cancel) : std::nullopt) {
                steps.push_back(std::move(*net));
            }
        } else if (row.rung == rung && !cancel.requested()) {
            std::ranges::move(findAll(position, row.technique, cancel), std::back_inserter(steps));
        }
    }
    if (steps.empty() && rung == kRungCount && !position.isSolved()) {
        steps.push_back(trialStep(position, oracleOf(solution)));
    }
    return steps;
}

Judgement judge(const Position& position, const Grid& solution, const std::vector<Step>& instances, Attempt attempt,
                const Cancel& cancel)
{
    using enum Judgement::Outcome;
    const auto [cell, digit] = attempt.candidate;
    if (!position.has(attempt.candidate)) {
        const CellSet blockers = position.digits().cellsWith(digit, position.peers(cell));
        return {.outcome = attempt.places && blockers.any() ? Blocked : RuledOut, .blockers = blockers};
    }
    if (attempt.places != (solution[cell] == digit)) {
        return {attempt.places ? WrongDigit : RemovesTruth};
    }
    for (const Step& step : instances) {
        if (step.technique == Technique::Trial && attempt.places) {
            return {Right, Step{Technique::Trial, {attempt.candidate}}};
        }
        if (makes(position, step, attempt)) {
            return {Right, step};
        }
    }
    for (const Step& step : instances) {
        if (attempt.places && clearsTheWayFor(position, step, attempt.candidate)) {
            return {Right, step};
        }
    }
    const std::optional<Step> other = easiestStepMaking(position, attempt, cancel);
    return {other ? OtherStep : Unproven, other, {}, techniqueLeftAfter(position, other.value_or(Step()), instances)};
}

} // namespace nonet
