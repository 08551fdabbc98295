// The commands that judge a puzzle as a whole: solve, check and rate.

#include "cli/answers.h"
#include "core/explain/findings.h"
#include "core/explain/verdicts.h"
#include "core/formats/cell_text.h"
#include "core/formats/formats.h"
#include "core/text/phrases.h"
#include "engine/engine.h"

namespace nonet {
namespace {

constexpr int kDefaultListLimit = 100;
constexpr int kLargestListLimit = 1'000'000;

Status statusOf(Solvability solvability)
{
    return solvability == Solvability::One ? Status::Fine : Status::NotMet;
}

QString solutionsJson(const SearchResult& result, const Layout& layout, std::optional<int> listed)
{
    QJsonObject object{{"solutions", solvabilityKey(result.solvability())}};
    if (result.solvability() == Solvability::One) {
        object["solution"] = gridText(result.solutions.front(), layout);
    }
    if (listed) {
        QJsonArray all;
        for (int index = 0; index < *listed; ++index) {
            all << gridText(result.solutions[index], layout);
        }
        object["all"] = all;
        object["complete"] = result.exhausted && *listed == std::ssize(result.solutions);
    }
    return jsonLine(object);
}

Status runSolve(const Arguments& arguments)
{
    const bool json = arguments.has("json");
    const bool all = arguments.has("all");
    if (arguments.has("limit") && !all) {
        throw UsageError(fill(Tr::tr("%1 needs %2."), "--limit", "--all"));
    }
    const auto limit = static_cast<int>(arguments.number("limit", 1, kLargestListLimit, kDefaultListLimit));
    return answerEach(arguments, [&](const Document& document) -> Answer {
        const Geometry& geometry = document.puzzle.geometry();
        // One more than is listed tells whether the list is complete.
        const SearchResult result = engine::solve(document.puzzle, {.solutionLimit = all ? limit + 1 : 2});
        const Solvability solvability = result.solvability();
        const int listed = std::min(limit, static_cast<int>(result.solutions.size()));
        if (json) {
            return {solutionsJson(result, geometry.layout(), all ? std::optional(listed) : std::nullopt),
                    statusOf(solvability)};
        }
        QString text;
        for (int index = 0; index < listed && (all || solvability == Solvability::One); ++index) {
            text += gridText(result.solutions[index], geometry.layout()) + '\n';
        }
        if (all && listed < std::ssize(result.solutions)) {
            text += Tr::tr("There are more solutions than these.") + '\n';
        }
        return {text.isEmpty() ? describe(solvability) + '\n' : text, statusOf(solvability)};
    });
}

Answer checked(const Puzzle& puzzle, bool json)
{
    const Diagnosis diagnosis = diagnose(puzzle);
    const Geometry& geometry = puzzle.geometry();
    const bool sound = diagnosis.solvability == Solvability::One;
    const Rating rating = sound ? engine::rate(puzzle, oracleOf(diagnosis.solutions.front())) : Rating();
    QJsonObject object = sound ? ratingJson(rating) : QJsonObject();
    QString text = prose({describe(diagnosis.solvability), sound ? describe(rating, geometry) : QString()}) + '\n';
    QJsonArray problems;
    for (const Finding& finding : findingsOf(diagnosis)) {
        problems << QJsonObject{{"text", finding.text}, {"cells", cellKeys(geometry, finding.cells.toVector())}};
        text += "  " + finding.text + '\n';
    }
    object["solutions"] = solvabilityKey(diagnosis.solvability);
    object["problems"] = problems;
    object["suspects"] = cellKeys(geometry, diagnosis.suspects());
    return {json ? jsonLine(object) : text, statusOf(diagnosis.solvability)};
}

Status runCheck(const Arguments& arguments)
{
    const bool json = arguments.has("json");
    return answerEach(arguments, [&](const Document& document) { return checked(document.puzzle, json); });
}

Status runRate(const Arguments& arguments)
{
    const bool json = arguments.has("json");
    return answerEachSolvable(arguments, [&](const Document& document, const Grid& solution) -> Answer {
        const Rating rating = engine::rate(document.puzzle, oracleOf(solution));
        return {json ? jsonLine(ratingJson(rating)) : describe(rating, document.puzzle.geometry()) + '\n'};
    });
}

} // namespace

Command solveCommand()
{
    const auto options = [](Arguments& arguments) {
        arguments.allowFlag("all", Tr::tr("list every solution"));
        arguments.allowValue("limit", "N", fill(Tr::tr("list at most this many (default: %1)"), kDefaultListLimit));
    };
    return {"solve", Tr::tr("solve, and prove that the solution is the only one"), true, options, runSolve};
}

Command checkCommand()
{
    return {"check", Tr::tr("say what is wrong with a puzzle, or rate it if it is sound"), true, nullptr, runCheck};
}

Command rateCommand()
{
    return {"rate", Tr::tr("measure the difficulty"), true, nullptr, runRate};
}

} // namespace nonet
