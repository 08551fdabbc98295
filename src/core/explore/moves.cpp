#include "core/explore/moves.h"

#include "core/explore/why.h"
#include "core/logic/finding.h"
#include "core/logic/path.h"
#include "core/play/trainer.h"

#include <algorithm>

namespace nonet {

std::vector<Opening> openingsOnRung(const Position& position, int rung, const Grid& solution, const Cancel& cancel)
{
    // A step gets no credit for the singles that are there without it.
    Position idle = position;
    placeSingles(idle);
    std::vector<Opening> openings;
    for (const Step& step : stepsOnRung(position, rung, solution, cancel)) {
        if (step.technique == Technique::Trial && findEasiest(position, Technique::DeathBlossom)) {
            continue;
        }
        Position after = position;
        after.apply(step);
        placeSingles(after);
        const int placed = (idle.openCells() - after.openCells()).size();
        openings.push_back(
            {step, std::max(placed, static_cast<int>(step.placements.size())), after.isSolved() && !idle.isSolved()});
    }
    std::ranges::stable_sort(openings, {}, [](const Opening& opening) {
        return std::tuple(rankOf(opening.step.technique), -opening.digitsPlaced,
                          -std::ssize(opening.step.eliminations));
    });
    return openings;
}

std::optional<Hint> findOtherHint(const Situation& situation, const std::vector<Step>& given, const Cancel& cancel)
{
    const NoteReading reading = readNotes(situation);
    if (std::optional<Hint> hint = hintAboutMistake(situation, reading)) {
        return hint;
    }
    for (const LadderRow& row : ladderUpTo(Technique::ForcingNet)) {
        for (const Step& step :
             cancel.requested() ? std::vector<Step>() : findAll(reading.position, row.technique, cancel)) {
            const auto doesTheSame = [&](const Step& other) {
                return other.placements == step.placements &&
                       std::ranges::is_permutation(other.eliminations, step.eliminations);
            };
            if (std::ranges::none_of(given, doesTheSame)) {
                return hintAbout(step, situation, reading);
            }
        }
    }
    return std::nullopt;
}

std::optional<Hint> findHintForCell(const Situation& situation, Cell cell, const Cancel& cancel)
{
    const NoteReading reading = readNotes(situation);
    if (std::optional<Hint> hint = hintAboutMistake(situation, reading)) {
        return hint;
    }
    const std::vector<Step> way = wayToCell(reading.position, cell, situation.solution, cancel);
    return way.empty() ? std::nullopt : std::optional(hintAbout(way.front(), situation, reading));
}

} // namespace nonet
