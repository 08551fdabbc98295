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
    turn.paragraphs = {Tr::tr("Not everything that looks right is right. Someone says:"),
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
    verdict.task.options = {
        {Tr::tr("It holds"),
         Tr::tr("It does not: a digit has been overlooked. Compare each thing that it says with the board.")},
        {Tr::tr("It has a flaw")}};
    verdict.reply = Tr::tr("Well spotted.");

    Turn flaw = verdict;
    flaw.paragraphs.removeFirst();
    if (lookAlike.step.technique == Technique::NakedSingle) {
        flaw.paragraphs.last() = Tr::tr("Which other digit fits in the framed cell? Type it.");
        flaw.task = {.type = Task::Type::Name,
                     .cells = {cell},
                     .digits = {digit},
                     .otherwise = Tr::tr("That one fits, but so does another. Count from 1 to 9.")};
    } else {
        const bool isInThePattern =
            !isSingle(lookAlike.step.technique) && std::ranges::any_of(verdict.drawing.marks, [&](const auto& mark) {
                return mark.candidate.cell == lookAlike.spoiler.cell && mark.role != Highlights::Role::Eliminated;
            });
        flaw.paragraphs.last() =
            fill(isInThePattern
                     ? /*: Digit %1. */ Tr::tr(
                           "One of the marked cells could also be %1, which it leaves out. Click that cell.")
                     : /*: Digit %1. */ Tr::tr("It overlooks a cell in which the %1 still fits. Click that cell."),
                 digitName(digit));
        flaw.task = {.cells = {cell}};
        for (const Cell other : geometry.allCells().without(cell)) {
            const bool isBlocked = drill.position.openCells().contains(other) && !drill.position.has({other, digit});
            flaw.task.objections[other] =
                isBlocked ? whyNoCandidate(drill.position, {other, digit}).text
                          : Tr::tr("The argument would hold whatever that cell is. Try one that it counts on.");
        }
    }
    flaw.reply = fill(/*: Digit %1, cell %2. */ Tr::tr("Yes: the %1 can still go in %2, so the argument fails."),
                      digitName(digit), cellName(geometry, cell));
    Turn end{drill.position, verdict.notes};
    end.drawing = {.targetCells = {cell}, .marks = {{lookAlike.spoiler, Highlights::Role::Opposite}}};
    return {{verdict, flaw}, end, drill.solution};
}

Script soundScript(const Lesson& lesson, const Drill& drill, const Step& step)
{
    const Explanation whole = explain(drill.position, step);
    Turn verdict = argumentTurn(lesson, drill.position, drill.position, step);
    verdict.task.options = {
        {Tr::tr("It holds")},
        {Tr::tr("It has a flaw"),
         prose({Tr::tr("There is no flaw this time."),
                isSingle(step.technique) ? prose(whole.paragraphs) : Tr::tr("The notes are just as it says.")})}};
    verdict.reply = Tr::tr("Right, that one was sound.");
    Turn end{drill.position, verdict.notes};
    end.drawing = whole.highlights;
    return {{verdict}, end, drill.solution};
}

/// The answer to the first stays beside its own board until the player goes on.
Script joined(Script first, const Script& second)
{
    Turn pause = first.end;
    pause.paragraphs = {Tr::tr("Here comes another one.")};
    pause.task = {.type = Task::Type::Choose, .options = {{Tr::tr("Continue")}}};
    first.turns.push_back(pause);
    first.turns.insert(first.turns.end(), second.turns.begin(), second.turns.end());
    first.end = second.end;
    return first;
}

} // namespace

std::optional<Script> lookAlikesFor(const Lesson& lesson, Random random, const Cancel& cancel)
{
    // The shortest of a few, since the player has to check every word.
    constexpr std::size_t kCompared = 3;
    const auto suits = [&](const Position& position, const Step& step) { return lesson.suits(position, step); };
    std::vector<Script> sound;
    std::vector<Script> flawed;
    for (const Puzzle& puzzle :
         lesson.technique() ? random.shuffled(bankOf(*lesson.technique())) : std::vector<Puzzle>()) {
        const bool wantsAFlaw = flawed.size() < kCompared && flawed.size() <= sound.size();
        const std::optional<Drill> drill = wantsAFlaw || sound.size() < kCompared
                                               ? drillIn(puzzle, lesson.technique().value(), random, cancel)
                                               : std::nullopt;
        if (!drill) {
            continue;
        }
        const auto instance =
            std::ranges::find_if(drill->instances, [&](const Step& step) { return suits(drill->position, step); });
        const bool mayBeSound = instance != drill->instances.end();
        if (const std::optional<LookAlike> lookAlike =
                wantsAFlaw && (!mayBeSound || !sound.empty()) ? lookAlikeIn(*drill, suits, cancel) : std::nullopt) {
            flawed.push_back(flawedScript(lesson, *drill, *lookAlike));
        } else if (mayBeSound) {
            sound.push_back(soundScript(lesson, *drill, *instance));
        }
    }
    if (sound.empty() || flawed.empty()) {
        return std::nullopt;
    }
    const auto shortestOf = [](const std::vector<Script>& scripts) {
        return std::ranges::min(scripts, {},
                                [](const Script& script) { return script.turns.front().paragraphs.join(' ').size(); });
    };
    return random.below(2) == 0 ? joined(shortestOf(sound), shortestOf(flawed))
                                : joined(shortestOf(flawed), shortestOf(sound));
}

} // namespace nonet
