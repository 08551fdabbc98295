// The commands that explain: steps, hint, find and techniques.

#include "cli/answers.h"
#include "core/explain/explain.h"
#include "core/explain/names.h"
#include "core/explain/verdicts.h"
#include "core/formats/parts.h"

namespace nonet {
namespace {

Progress progressOf(const Document& document)
{
    return {document.puzzle, document.entries, document.notes};
}

void allowNoUniqueness(Arguments& arguments)
{
    arguments.allowFlag("no-uniqueness", Tr::tr("leave out techniques that assume a unique solution"));
}

Uniqueness uniquenessFrom(const Arguments& arguments)
{
    return arguments.has("no-uniqueness") ? Uniqueness::Unknown : Uniqueness::Assumed;
}

Answer listed(Position position, const std::vector<Step>& steps, bool json, bool oneAfterAnother)
{
    QJsonArray objects;
    QString text;
    int number = 0;
    for (const Step& step : steps) {
        if (json) {
            objects << stepJson(position, step);
        } else {
            const Explanation explanation = explain(position, step);
            text += fill("%1. %2: %3\n", ++number, explanation.title, explanation.text());
        }
        if (oneAfterAnother) {
            position.apply(step);
        }
    }
    return {json ? jsonLine({{"steps", objects}})
                 : (steps.empty() ? Tr::tr("No step was found.") + '\n' : text) + '\n'};
}

Status runSteps(const Arguments& arguments)
{
    const bool json = arguments.has("json");
    const Uniqueness uniqueness = uniquenessFrom(arguments);
    return answerEachSolvable(arguments, [&](const Document& document, const Grid& solution) -> Answer {
        const Progress progress{document.puzzle, document.entries};
        if (const auto mistake = findMistake(progress, solution)) {
            const Geometry& geometry = document.puzzle.geometry();
            return {json ? jsonLine({{"mistake", cellKey(geometry, mistake->cell)}}) : QString(), Status::NotMet,
                    explain(geometry, *mistake, Dose::Argument).text()};
        }
        const Position start = progress.position(uniqueness);
        return listed(start, solvingPath(start, oracleOf(solution)), json, true);
    });
}

QJsonObject hintJson(const Hint& hint)
{
    QJsonArray doses;
    for (const Dose dose : kDoses) {
        doses << explain(hint, dose).text();
    }
    if (const Step* step = hint.step()) {
        return {{"doses", doses}, {"step", stepJson(hint.position, *step)}};
    }
    return {{"doses", doses}, {"mistake", cellKey(hint.position.geometry(), hint.mistake()->cell)}};
}

Status runHint(const Arguments& arguments)
{
    const bool json = arguments.has("json");
    const auto dose = static_cast<Dose>(arguments.number("dose", 1, kDoses.size(), kDoses.size()));
    const Uniqueness uniqueness = uniquenessFrom(arguments);
    return answerEachSolvable(arguments, [&](const Document& document, const Grid& solution) -> Answer {
        const std::optional<Hint> hint = findHint(progressOf(document), solution, uniqueness);
        if (!hint) {
            return {json ? jsonLine({{"solved", true}}) : Tr::tr("The puzzle is solved.") + '\n'};
        }
        return {json ? jsonLine(hintJson(*hint)) : explain(*hint, dose).text() + '\n'};
    });
}

Answer found(const Document& document, const std::vector<Technique>& techniques, Uniqueness wanted, bool json)
{
    const SearchResult proof = solve(document.puzzle);
    const bool unique = proof.verdict() == Verdict::One;
    const Position position = progressOf(document).position(unique ? wanted : Uniqueness::Unknown);
    std::vector<Step> steps;
    for (const Technique technique : techniques) {
        std::ranges::move(findAll(position, technique), std::back_inserter(steps));
        if (technique == Technique::Trial && unique && !position.isSolved() &&
            !findMistake(progressOf(document), proof.solutions.front())) {
            steps.push_back(trialStep(position, oracleOf(proof.solutions.front())));
        }
    }
    Answer answer = listed(position, steps, json, false);
    if (!unique) {
        answer.status = Status::NotMet;
        answer.complaint = describe(proof.verdict());
    }
    return answer;
}

Status runFind(const Arguments& arguments)
{
    if (!arguments.has("technique")) {
        throw UsageError(fill(Tr::tr("%1 needs %2."), "find", "--technique"));
    }
    std::vector<Technique> techniques;
    for (const QString& key : arguments.text("technique").split(',')) {
        techniques.push_back(techniqueFromKey(key));
    }
    const bool json = arguments.has("json");
    const Uniqueness uniqueness = uniquenessFrom(arguments);
    return answerEach(arguments,
                      [&](const Document& document) { return found(document, techniques, uniqueness, json); });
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
    return {"steps", Tr::tr("explain the whole way to the solution"), true, allowNoUniqueness, runSteps};
}

Command hintCommand()
{
    const auto options = [](Arguments& arguments) {
        arguments.allowValue("dose", "1..4", Tr::tr("how much to give away (default: 4)"));
        allowNoUniqueness(arguments);
    };
    return {"hint", Tr::tr("give the hint for a position"), true, options, runHint};
}

Command findCommand()
{
    const auto options = [](Arguments& arguments) {
        arguments.allowValue("technique", "KEY[,KEY...]", Tr::tr("the techniques to look for"));
        allowNoUniqueness(arguments);
    };
    return {"find", Tr::tr("list every instance of some techniques in a position"), true, options, runFind};
}

Command techniquesCommand()
{
    return {"techniques", Tr::tr("list the techniques with their rung and level"), false, nullptr, runTechniques};
}

} // namespace nonet
