// The commands that explain: steps, hint, why, find and techniques.

#include "cli/answers.h"
#include "core/explain/answers.h"
#include "core/explain/explain.h"
#include "core/explain/names.h"
#include "core/explain/verdicts.h"
#include "core/explore/short_path.h"
#include "core/explore/why.h"
#include "core/formats/cell_text.h"
#include "core/formats/json.h"
#include "core/logic/finding.h"
#include "engine/engine.h"

namespace nonet {
namespace {

void allowCoachOptions(Arguments& arguments)
{
    arguments.allowFlag("no-uniqueness", Tr::tr("leave out techniques that assume a unique solution"));
    arguments.allowValue("corner-notes", "MEANING", keysIn(kCornerNoteKeys).join(" | "));
}

struct CoachOptions {
    bool json = false;
    Uniqueness uniqueness = Uniqueness::Assumed;
    CornerNotes cornerNotes = CornerNotes::Automatic;

    explicit CoachOptions(const Arguments& arguments)
        : json(arguments.has("json")),
          uniqueness(arguments.has("no-uniqueness") ? Uniqueness::Unknown : Uniqueness::Assumed),
          cornerNotes(kCornerNoteKeys[arguments.choice("corner-notes", keysIn(kCornerNoteKeys), 0)].value)
    {}

    Progress progressOf(const Document& document) const
    {
        Progress progress = document.progress();
        progress.cornerNotes = cornerNotes;
        return progress;
    }
};

/// `upshot` follows the text of the last step.
Answer listed(const std::vector<Hint>& steps, bool json, const QString& upshot = {})
{
    QJsonArray objects;
    QString text;
    int number = 0;
    for (const Hint& step : steps) {
        const QString ending = &step == &steps.back() ? upshot : QString();
        if (json) {
            QJsonObject object = stepJson(step);
            object["text"] = prose({object["text"].toString(), ending});
            objects << object;
        } else {
            const Explanation explanation = explain(step, Dose::Argument);
            text += fill("%1. %2: %3\n", ++number, explanation.title, prose({explanation.text(), ending}));
        }
    }
    return {json ? jsonLine({{"steps", objects}})
                 : (steps.empty() ? Tr::tr("No step was found.") + '\n' : text) + '\n'};
}

/// Answers from the digits of each puzzle, and from its notes if that is asked for. A mistake is reported instead.
Status answerEachSound(const Arguments& arguments,
                       const std::function<Answer(const NoteReading&, const Grid& solution)>& answer)
{
    const CoachOptions options(arguments);
    const bool fromNotes = arguments.has("from-notes");
    return answerEachSolvable(arguments, [&](const Document& document, const Grid& solution) -> Answer {
        const Situation situation{fromNotes ? options.progressOf(document)
                                            : Progress{document.puzzle, document.entries},
                                  solution, options.uniqueness};
        const NoteReading reading = readNotes(situation);
        if (const std::optional<Hint> hint = hintAboutMistake(situation, reading)) {
            const QString cell = cellKey(document.puzzle.geometry(), hint->mistake()->cell);
            return {options.json ? jsonLine({{"mistake", cell}}) : QString(), Status::NotMet,
                    explain(*hint, Dose::Argument).text()};
        }
        return answer(reading, solution);
    });
}

void allowPathOptions(Arguments& arguments)
{
    arguments.allowFlag("from-notes", Tr::tr("start from what the notes rule out, not from the digits alone"));
    allowCoachOptions(arguments);
}

void require(const Arguments& arguments, const char* command, const char* option)
{
    if (!arguments.has(option)) {
        //: Two options of the command line.
        throw UsageError(fill(Tr::tr("%1 needs %2."), command, QString("--") + option));
    }
}

Status runSteps(const Arguments& arguments)
{
    return answerEachSound(arguments, [&](const NoteReading& reading, const Grid& solution) {
        const std::vector<Step> full = solvingPath(reading.position, oracleOf(solution));
        return listed(hintsAlong(reading, arguments.has("short") ? shortPath(reading.position, full) : full),
                      arguments.has("json"));
    });
}

Status runWhy(const Arguments& arguments)
{
    require(arguments, "why", "cell");
    require(arguments, "why", "digit");
    const bool json = arguments.has("json");
    const QString place = arguments.text("cell").trimmed();
    const QString mark = arguments.text("digit").trimmed().toUpper();
    return answerEachSound(arguments, [&](const NoteReading& reading, const Grid& solution) -> Answer {
        const Geometry& geometry = reading.position.geometry();
        const std::optional<Cell> cell = cellFromKey(geometry, place);
        const Digit digit = mark.size() == 1 ? digitOfMark(mark.front(), geometry.size()) : mark.toInt();
        if (!cell) {
            return {{},
                    Status::BadInput,
                    fill(/*: What was typed. */ Tr::tr("“%1” is no cell of this board. Write it like R4C7."), place)};
        }
        if (digit < 1 || digit > geometry.size()) {
            return {{}, Status::BadInput, fill(/*: What was typed. */ Tr::tr("“%1” is no digit of this board."), mark)};
        }
        if (!reading.position.has({*cell, digit})) {
            const QString text = explainAbsence(reading, {*cell, digit}).text();
            return {json ? jsonLine({{"steps", QJsonArray()}, {"text", text}}) : text + '\n'};
        }
        const std::vector<Hint> steps = hintsAlong(reading, why(reading.position, {*cell, digit}, solution));
        return listed(steps, json, upshotFor(steps.back(), {*cell, digit}));
    });
}

QJsonObject hintJson(const Hint& hint)
{
    QJsonArray doses;
    for (const Dose dose : kDoses) {
        doses << explain(hint, dose).text();
    }
    if (hint.step() != nullptr) {
        return {{"doses", doses}, {"step", stepJson(hint)}};
    }
    return {{"doses", doses}, {"mistake", cellKey(hint.position.geometry(), hint.mistake()->cell)}};
}

Status runHint(const Arguments& arguments)
{
    const CoachOptions options(arguments);
    const auto dose = static_cast<Dose>(arguments.number("dose", 1, kDoses.size(), kDoses.size()));
    return answerEachSolvable(arguments, [&](const Document& document, const Grid& solution) -> Answer {
        const std::optional<Hint> hint = findHint({options.progressOf(document), solution, options.uniqueness});
        if (!hint) {
            return {options.json ? jsonLine({{"solved", true}}) : Tr::tr("The puzzle is solved.") + '\n'};
        }
        return {options.json ? jsonLine(hintJson(*hint)) : explain(*hint, dose).text() + '\n'};
    });
}

Answer found(const Document& document, const std::vector<Technique>& techniques, const CoachOptions& options)
{
    const SearchResult proof = engine::solve(document.puzzle);
    const bool unique = proof.solvability() == Solvability::One;
    const Progress progress = options.progressOf(document);
    const NoteReading reading =
        unique ? readNotes(progress, proof.solutions.front(), options.uniqueness) : readNotes(progress, std::nullopt);
    const Position& position = reading.position;
    std::vector<Hint> steps;
    for (const Technique technique : techniques) {
        for (const Step& step : findAll(position, technique)) {
            steps.push_back({position, step, reading.grounds.neededBy(position, step)});
        }
        if (technique == Technique::Trial && unique && !position.isSolved() &&
            !findMistake({progress, proof.solutions.front()}, reading)) {
            steps.push_back({position, trialStep(position, oracleOf(proof.solutions.front()))});
        }
    }
    Answer answer = listed(steps, options.json);
    if (!unique) {
        answer.status = Status::NotMet;
        answer.complaint = describe(proof.solvability());
    }
    return answer;
}

Status runFind(const Arguments& arguments)
{
    require(arguments, "find", "technique");
    std::vector<Technique> techniques;
    for (const QString& key : arguments.text("technique").split(',')) {
        techniques.push_back(techniqueFromKey(key));
    }
    const CoachOptions options(arguments);
    return answerEach(arguments, [&](const Document& document) { return found(document, techniques, options); });
}

Status runTechniques(const Arguments& arguments)
{
    constexpr int kKeyWidth = 24;
    constexpr int kLevelWidth = 12;
    for (const LadderRow& row : ladder()) {
        const QString key = techniqueKey(row.technique);
        const QString name = techniqueName(row.technique);
        writeOut(
            arguments.has("json")
                ? jsonLine({{"key", key}, {"name", name}, {"level", static_cast<int>(row.level)}, {"rung", row.rung}})
                : fill("%1  %2%3%4\n", row.rung, levelName(row.level).leftJustified(kLevelWidth),
                       key.leftJustified(kKeyWidth), name));
    }
    return Status::Fine;
}

} // namespace

Command stepsCommand()
{
    const auto options = [](Arguments& arguments) {
        arguments.allowFlag("short", Tr::tr("few hard steps, and none that is not needed"));
        allowPathOptions(arguments);
    };
    return {"steps", Tr::tr("explain the whole way to the solution"), true, options, runSteps};
}

Command whyCommand()
{
    const auto options = [](Arguments& arguments) {
        arguments.allowValue("cell", "R4C7", Tr::tr("the cell to ask about"));
        arguments.allowValue("digit", "N", Tr::tr("the digit to ask about"));
        allowPathOptions(arguments);
    };
    return {"why", Tr::tr("say why a digit cannot go in a cell, or why it must"), true, options, runWhy};
}

Command hintCommand()
{
    const auto options = [](Arguments& arguments) {
        arguments.allowValue("dose", "1..4", Tr::tr("how much to give away (default: 4)"));
        allowCoachOptions(arguments);
    };
    return {"hint", Tr::tr("give the hint for a position"), true, options, runHint};
}

Command findCommand()
{
    const auto options = [](Arguments& arguments) {
        arguments.allowValue("technique", "KEY[,KEY...]", Tr::tr("the techniques to look for"));
        allowCoachOptions(arguments);
    };
    return {"find", Tr::tr("list every instance of some techniques in a position"), true, options, runFind};
}

Command techniquesCommand()
{
    return {"techniques", Tr::tr("list the techniques with their rung and level"), false, nullptr, runTechniques};
}

} // namespace nonet
