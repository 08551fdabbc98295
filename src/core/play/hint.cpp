#include "core/play/hint.h"

#include "core/logic/finding.h"
#include "core/logic/path.h"
#include "core/play/planner.h"
#include "core/play/refutation.h"

#include <algorithm>

namespace nonet {
namespace {

/// How hard a placement is to see; lower is easier.
int effortToSee(const Step& step, const NoteReading& reading, const CandidateGrid& byDigitsAlone)
{
    const Position& position = reading.position;
    constexpr int kTier = 100;
    const auto [cell, digit] = step.placements.front();
    const Geometry& geometry = position.geometry();
    if (step.technique == Technique::FullHouse) {
        return 0;
    }
    if (step.technique == Technique::CageRemainder || step.technique == Technique::ArrowRemainder) {
        return kTier;
    }
    // A single that rests on an elimination is hard to see where the candidates are not written out.
    const auto unseenIn = [&](CellSet cells) { return reading.lists().containsAll(cells) ? 0 : 10 * kTier; };
    if (step.technique == Technique::NakedSingle) {
        int fewestOpen = kMaxDigits;
        for (const HouseId house : geometry.housesOf(cell)) {
            fewestOpen = std::min(fewestOpen, (geometry.cellsOf(house) & position.openCells()).size());
        }
        return (reading.lists().contains(cell) ? 1 : 4) * kTier + fewestOpen +
               (byDigitsAlone.candidates(cell).isSingle() ? 0 : unseenIn({cell}));
    }
    const HouseId house = std::get<SingleEvidence>(step.evidence).house.value();
    return (geometry.kindOf(house) == HouseKind::Region ? 2 : 3) * kTier +
           (geometry.cellsOf(house) & position.openCells()).size() +
           (byDigitsAlone.places(digit, house).isSingle() ? 0
                                                          : unseenIn(byDigitsAlone.places(digit, house).without(cell)));
}

std::optional<Step> easiestSingleToSee(const NoteReading& reading)
{
    const Position& position = reading.position;
    const CandidateGrid byDigitsAlone(position.puzzle(), position.digits());
    std::optional<Step> best;
    int bestEffort = 0;
    for (const Technique technique : kSingles) {
        for (Step& step : findAll(position, technique)) {
            if (const int effort = effortToSee(step, reading, byDigitsAlone); !best || effort < bestEffort) {
                best = std::move(step);
                bestEffort = effort;
            }
        }
    }
    return best;
}

} // namespace

std::optional<Hint> findHint(const Situation& situation, const Cancel& cancel)
{
    const NoteReading reading = readNotes(situation);
    if (std::optional<Hint> hint = hintAboutMistake(situation, reading)) {
        return hint;
    }
    if (reading.position.isSolved()) {
        return std::nullopt;
    }
    std::optional<Step> step = easiestSingleToSee(reading);
    if (!step) {
        step = findLoneLeftover(reading.position);
    }
    if (!step) {
        step = firstStepTowardsAPlacement(reading.position);
    }
    return hintAbout(step ? *step : nextStep(reading.position, oracleOf(situation.solution), cancel), situation,
                     reading);
}

std::optional<Hint> hintAboutMistake(const Situation& situation, const NoteReading& reading)
{
    const std::optional<Mistake> mistake = findMistake(situation, reading);
    if (mistake && mistake->type == Mistake::Type::WrongDigit) {
        return Hint{withoutWrongDigits(situation), plainestWrongDigit(situation)};
    }
    return mistake ? std::optional(Hint{reading.position, *mistake}) : std::nullopt;
}

Hint hintAbout(const Step& step, const Situation& situation, const NoteReading& reading)
{
    const Progress& progress = situation.progress;
    Hint::Writing writing{step.eliminations, notesShowing(progress, situation.solution, step)};
    std::erase_if(writing.erased, [&](Candidate gone) {
        return !(progress.corner[gone.cell] | progress.centre[gone.cell]).contains(gone.digit);
    });
    return {reading.position, step, reading.grounds.neededBy(reading.position, step), std::move(writing)};
}

std::vector<Hint> hintsAlong(const NoteReading& reading, const std::vector<Step>& steps)
{
    Position position = reading.position;
    Grounds grounds = reading.grounds;
    std::vector<Hint> hints;
    for (const Step& step : steps) {
        hints.push_back({position, step, grounds.neededBy(position, step)});
        grounds.addStep(step, static_cast<int>(hints.size()));
        position.apply(step);
    }
    return hints;
}

std::optional<Hint> recallHint(const Situation& situation, const Deduction& deduction, const Cancel& cancel)
{
    if (!deduction.technique || deduction.eliminations.empty()) {
        return std::nullopt;
    }
    Grid digits = situation.progress.puzzle.givens();
    for (const Cell cell : deduction.restsOn) {
        digits.set(cell, situation.solution[cell]);
    }
    Position then(situation.progress.puzzle, digits, Uniqueness::Assumed);
    then.restrictTo(deduction.candidates);
    // The first instance is far cheaper than all of them, and for a chain or a net it is the one that was given.
    if (const std::optional<Step> first = findFirst(then, *deduction.technique, cancel);
        first && first->eliminations == deduction.eliminations) {
        return Hint{then, *first};
    }
    // The answer to a question of the player's may be one that no finder lists, such as a chain of their own.
    const Step earlier{*deduction.technique, {}, deduction.eliminations};
    std::optional<Step> same = earlier.technique == Technique::NestedForcingNet
                                   ? nestedNetAgainst(then, earlier.eliminations.front())
                                   : findAgain(then, earlier);
    same = same ? same : simplestStepAgainst(then, earlier.eliminations.front(), cancel);
    return same ? std::optional(Hint{then, *same}) : std::nullopt;
}

} // namespace nonet
