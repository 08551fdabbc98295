#include "ui/activities/moments.h"

#include "core/explain/answers.h"
#include "core/explain/names.h"
#include "core/explore/short_path.h"
#include "core/logic/path.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"

namespace nonet {
namespace {

constexpr int kShortestRunToFold = 3;

Moment solutionMoment(const Position& solved)
{
    return {Tr::tr("Solution"), {}, solved, {Tr::tr("Solution"), {Tr::tr("Every cell is filled.")}}};
}

Position solvedIn(const Situation& situation)
{
    return {situation.progress.puzzle, situation.solution, Uniqueness::Unknown};
}

Moment runMoment(std::span<const Hint> run, int stepsBefore)
{
    const auto count = static_cast<int>(run.size());
    Explanation explanation{Tr::tr("%n single(s)", nullptr, count),
                            {Tr::tr("These digits follow one after the other, each at a glance.")}};
    for (const Hint& single : run) {
        explanation.highlights.mark(single.step()->placements, Highlights::Role::Placed);
        explanation.highlights.targetCells |= cellsOf(single.step()->placements);
    }
    return {.label = fill(/*: A row for the steps %1 to %2. */ Tr::tr("%1–%2  Singles"), stepsBefore + 1,
                          stepsBefore + count),
            .remark = Tr::tr("places %n digit(s)", nullptr, count),
            .position = run.front().position,
            .explanation = explanation,
            .stepsBefore = stepsBefore};
}

Way wayAlong(const NoteReading& reading, const std::vector<Step>& steps, const Position& solved, bool folds)
{
    const Geometry& geometry = reading.position.geometry();
    const std::vector<Hint> hints = hintsAlong(reading, steps);
    const std::vector<bool> isKey = keyMovesOf(steps);
    const auto count = static_cast<int>(steps.size());
    Explanation start{
        Tr::tr("Start"),
        {Tr::tr("From here it takes %n step(s). The small digits are the candidates of each cell.", nullptr, count)}};
    if (!reading.grounds.all().empty()) {
        start.paragraphs << Tr::tr("What you have already ruled out is left out.");
    }
    Way way{{{Tr::tr("Start"), {}, reading.position, start}}, steps, summaryOf(geometry, steps)};
    int foldedUpTo = 0;
    for (int index = 0; index < count; ++index) {
        const auto run = std::ranges::find_if_not(steps.begin() + index, steps.end(), isSingle, &Step::technique) -
                         (steps.begin() + index);
        if (folds && index >= foldedUpTo && run >= kShortestRunToFold) {
            way.moments.push_back(runMoment(std::span(hints).subspan(index, run), index));
            foldedUpTo = index + static_cast<int>(run);
        }
        way.moments.push_back({.label = fill(isKey[index] ? "%1  %2 ★" : "%1  %2", index + 1,
                                             techniqueName(steps[index].technique, geometry)),
                               .remark = summaryOf(geometry, steps[index]),
                               .position = hints[index].position,
                               .hint = hints[index],
                               .stepsBefore = index,
                               .isKey = isKey[index],
                               .isFolded = index < foldedUpTo});
    }
    way.moments.push_back(solutionMoment(solved));
    return way;
}

} // namespace

std::vector<Way> waysToTheSolution(const Situation& situation, const Cancel& cancel)
{
    const NoteReading reading = readNotes(situation);
    const std::vector<Step> full = solvingPath(reading.position, oracleOf(situation.solution), cancel);
    const std::vector<Step> shorter = shortPath(reading.position, full, cancel);
    // Where singles are all there is, they are what the reader has come for.
    const bool folds = !std::ranges::all_of(shorter, isSingle, &Step::technique);
    return {wayAlong(reading, shorter, solvedIn(situation), folds),
            wayAlong(reading, full, solvedIn(situation), false)};
}

Way wayToCome(const Situation& situation)
{
    return {{{Tr::tr("Start"), {}, readNotes(situation).position, {.title = Tr::tr("Working it out…")}},
             solutionMoment(solvedIn(situation))}};
}

} // namespace nonet
