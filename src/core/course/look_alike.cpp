#include "core/course/look_alike.h"

#include "core/explain/explain.h"
#include "core/storage/examples.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"

namespace nonet {
namespace {

QString claimOfASingle(const Geometry& geometry, const Step& step, const SingleEvidence& evidence)
{
    const auto [cell, digit] = step.placements.front();
    if (evidence.house) {
        return fill(
            /*: Digit %1, cell %2, house %3. */ Tr::tr("The %1 goes in %2, because it has no other place in %3."),
            digitName(digit), cellName(geometry, cell), houseName(geometry, *evidence.house));
    }
    return fill(/*: Digit %1, cell %2. */ Tr::tr("The %1 goes in %2, because no other digit fits there."),
                digitName(digit), cellName(geometry, cell));
}

/// The argument is made in one position, and shown in another.
Turn argumentTurn(const Lesson& lesson, const Position& shown, const Position& argued, const Step& step)
{
    Turn turn{shown, lesson.findsWithNotes() || !isSingle(step.technique) ? shown.marks() : Marks{}};
    QString claim;
    if (const auto* single = std::get_if<SingleEvidence>(&step.evidence)) {
        claim = claimOfASingle(shown.geometry(), step, *single);
        turn.drawing = {.area = single->house ? shown.geometry().cellsOf(*single->house) : CellSet(),
                        .targetCells = cellsOf(step.placements)};
    } else {
        const Explanation explanation = explain(argued, step);
        claim = explanation.text();
        turn.drawing = explanation.highlights;
    }
    turn.paragraphs = {Tr::tr("Not all that looks like the pattern is one. Someone argues like this:"),
                       fill(/*: A quotation. */ Tr::tr("“%1”"), claim),
                       Tr::tr("Check it against the board. Does it hold?")};
    turn.task.type = Task::Type::Choose;
    return turn;
}

Script flawedScript(const Lesson& lesson, const Drill& drill, const LookAlike& lookAlike)
{
    const Geometry& geometry = drill.position.geometry();
    const auto [cell, digit] = lookAlike.spoiler;
    Turn verdict = argumentTurn(lesson, drill.position, lookAlike.pretended, lookAlike.step);
    verdict.task.options = {{Tr::tr("It holds"), Tr::tr("It does not: it overlooks a digit that still fits somewhere. "
                                                        "Compare each thing that it says with the board.")},
                            {Tr::tr("It has a flaw")}};
    verdict.reply = Tr::tr("Well spotted.");

    Turn flaw = verdict;
    flaw.paragraphs.removeFirst();
    if (lookAlike.step.technique == Technique::NakedSingle) {
        flaw.paragraphs.last() = Tr::tr("Which other digit fits in the framed cell? Type it.");
        flaw.task = {.type = Task::Type::Name,
                     .digits = {digit},
                     .otherwise = Tr::tr(
                         "Not that one. Look for a second digit that is in none of the cell's row, column and box.")};
    } else {
        flaw.paragraphs.last() =
            fill(/*: Digit %1. */ Tr::tr("It overlooks that the %1 still fits in one more cell. Click that cell."),
                 digitName(digit));
        flaw.task = {.cells = {cell}};
        for (const Cell other : geometry.allCells().without(cell)) {
            const bool isBlocked = drill.position.openCells().contains(other) && !drill.position.has({other, digit});
            flaw.task.objections[other] =
                isBlocked
                    ? whyNoCandidate(drill.position, {other, digit}).text
                    : Tr::tr("That cell does not spoil the argument. Look where it says “only”, or counts candidates.");
        }
    }
    flaw.reply =
        fill(/*: Digit %1, cell %2. */ Tr::tr(
                 "Yes: the %1 can still go in %2, so nothing follows. One overlooked candidate is all it takes."),
             digitName(digit), cellName(geometry, cell));
    Turn end{drill.position, verdict.notes};
    end.drawing = {.targetCells = {cell}, .marks = {{lookAlike.spoiler, Highlights::Role::Opposite}}};
    return {{verdict, flaw}, end, drill.solution};
}

} // namespace

std::optional<Script> lookAlikesFor(const Lesson& lesson, Random random, const Cancel& cancel)
{
    if (!lesson.technique()) {
        return std::nullopt;
    }
    std::vector<Turn> sound;
    std::optional<Script> flawed;
    for (const Puzzle& puzzle : random.shuffled(bankOf(*lesson.technique()))) {
        const std::optional<Drill> drill = drillIn(puzzle, *lesson.technique(), random, cancel);
        const std::optional<LookAlike> lookAlike = drill && !flawed ? lookAlikeIn(*drill, cancel) : std::nullopt;
        if (lookAlike) {
            flawed = flawedScript(lesson, *drill, *lookAlike);
        } else if (drill) {
            sound = {argumentTurn(lesson, drill->position, drill->position, drill->instances.front())};
            sound.front().task.options = {
                {Tr::tr("It holds")},
                {Tr::tr("It has a flaw"), Tr::tr("I can find none. Compare each thing that it says with the board.")}};
            sound.front().reply = Tr::tr("Right, that one was sound.");
        }
        if (flawed && !sound.empty()) {
            const bool soundComesFirst = random.below(2) == 0;
            flawed->end = soundComesFirst ? flawed->end : Turn{sound.front().position, sound.front().notes};
            flawed->turns.insert(soundComesFirst ? flawed->turns.begin() : flawed->turns.end(), sound.front());
            return flawed;
        }
    }
    return std::nullopt;
}

} // namespace nonet
