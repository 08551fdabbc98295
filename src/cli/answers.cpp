#include "cli/answers.h"

#include "core/explain/explain.h"
#include "core/explain/verdicts.h"
#include "core/formats/cell_text.h"
#include "core/text/keys.h"
#include "engine/engine.h"

namespace nonet {
namespace {

QJsonArray candidatesJson(const Geometry& geometry, const std::vector<Candidate>& candidates)
{
    QJsonArray list;
    for (const auto [cell, digit] : candidates) {
        list << QJsonObject{{"cell", cellKey(geometry, cell)}, {"digit", digit}};
    }
    return list;
}

} // namespace

QString solvabilityKey(Solvability solvability)
{
    using enum Solvability;
    constexpr auto kKeys = std::to_array<Keyed<Solvability>>(
        {{None, "none"}, {One, "one"}, {Several, "several"}, {Undecided, "undecided"}});
    return keyIn(kKeys, solvability);
}

Technique techniqueFromKey(const QString& key)
{
    const std::optional<Technique> technique = techniqueWithKey(key.trimmed().toLower());
    if (!technique) {
        throw UsageError(fill(Tr::tr("Unknown technique “%1”. nonet-cli techniques lists the keys."), key));
    }
    return *technique;
}

QJsonArray cellKeys(const Geometry& geometry, const std::vector<Cell>& cells)
{
    QJsonArray keys;
    for (const Cell cell : cells) {
        keys << cellKey(geometry, cell);
    }
    return keys;
}

QJsonObject ratingJson(const Rating& rating)
{
    return {{"level", static_cast<int>(rating.level())},
            {"hardest", techniqueKey(rating.hardest())},
            {"score", rating.score},
            {"minutes", rating.minutes},
            {"trials", rating.trials()}};
}

QJsonObject stepJson(const Hint& hint)
{
    const Position& position = hint.position;
    const Step& step = *hint.step();
    const Geometry& geometry = position.geometry();
    return {{"technique", techniqueKey(step.technique)},
            {"placements", candidatesJson(geometry, step.placements)},
            {"eliminations", candidatesJson(geometry, step.eliminations)},
            {"cells", cellKeys(geometry, patternCells(position, step).toVector())},
            {"text", explain(hint, Dose::Argument).text()}};
}

Status answerEachSolvable(const Arguments& arguments, const std::function<Answer(const Document&, const Grid&)>& answer)
{
    const bool json = arguments.has("json");
    return answerEach(arguments, [&](const Document& document) -> Answer {
        const SearchResult result = engine::solve(document.puzzle);
        if (result.solvability() == Solvability::One) {
            return answer(document, result.solutions.front());
        }
        return {json ? jsonLine({{"solutions", solvabilityKey(result.solvability())}}) : QString(), Status::NotMet,
                describe(result.solvability())};
    });
}

} // namespace nonet
