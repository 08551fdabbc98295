#include "core/course/verdict.h"

#include "core/explain/names.h"
#include "core/explain/verdicts.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"

namespace nonet {

DrillVerdict verdictOn(const Drill& drill, Attempt attempt, const Judgement& judgement)
{
    using enum Judgement::Outcome;
    const Technique technique = drill.instances.front().technique;
    const QString digit = digitName(attempt.candidate.digit);
    const QString cell = cellName(drill.position.geometry(), attempt.candidate.cell);
    // Some chain proves nearly any true move, and a learner who hits on one has not seen that chain.
    if (judgement.outcome == OtherStep &&
        levelOf(judgement.step->technique) <= std::max(Level::Easy, levelOf(technique))) {
        return {fill(/*: The name of a technique. */ Tr::tr(
                         "That is right too, for another reason. Now find the one that we are practising: %1."),
                     techniqueName(technique)),
                false};
    }
    if (judgement.outcome == Blocked || judgement.outcome == RuledOut) {
        return {describe(drill.position, attempt, judgement)};
    }
    if (!attempt.places) {
        return {fill(/*: Digit %1, cell %2. */ Tr::tr("The pattern does not rule out the %1 in %2."), digit, cell)};
    }
    const bool isTheCell = std::ranges::any_of(
        drill.instances, [&](const Step& step) { return cellsOf(step.placements).contains(attempt.candidate.cell); });
    return {fill(isTheCell ? /*: Digit %1, cell %2. */ Tr::tr(
                                 "%2 is the right cell, but another digit than the %1 has to go there.")
                           : /*: Digit %1, cell %2. */ Tr::tr(
                                 "Nothing simple shows that the %1 must go in %2. That would be a guess."),
                 digit, cell)};
}

} // namespace nonet
