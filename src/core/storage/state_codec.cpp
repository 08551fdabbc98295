#include "core/storage/state_codec.h"

#include "core/formats/document.h"
#include "core/formats/json.h"
#include "core/storage/game_codec.h"
#include "core/text/language.h"
#include "core/text/phrases.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <utility>

namespace nonet {
namespace {

constexpr std::array kThemeKeys{"dark", "light", "system"};
constexpr std::array kMistakeKeys{"clashes", "counted", "marked"};
constexpr std::array kCornerKeys{"automatic", "candidates", "places"};
constexpr std::array kSwitches{
    std::pair("reducedMotion", &Settings::reducedMotion), std::pair("timer", &Settings::showsTimer),
    std::pair("shadeHouses", &Settings::shadesHouses),    std::pair("highlightDigit", &Settings::highlightsDigit),
    std::pair("clearNotes", &Settings::clearsNotes),      std::pair("uniqueness", &Settings::usesUniqueness),
    std::pair("fillHeedsSums", &Settings::fillHeedsSums)};

QByteArray compact(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

template <typename Choice, typename Keys>
void readChoice(const QJsonValue& value, const Keys& keys, Choice& choice)
{
    for (std::size_t index = 0; index < keys.size(); ++index) {
        choice = value == keys[index] ? static_cast<Choice>(index) : choice;
    }
}

QJsonObject settingsJson(const Settings& settings)
{
    QJsonObject object{{"language", settings.language},
                       {"theme", kThemeKeys[static_cast<int>(settings.theme)]},
                       {"mistakes", kMistakeKeys[static_cast<int>(settings.mistakes)]},
                       {"cornerNotes", kCornerKeys[static_cast<int>(settings.cornerNotes)]},
                       {"lastKind", toJson(settings.lastKind)}};
    for (const auto& [key, member] : kSwitches) {
        object[key] = settings.*member;
    }
    return object;
}

Settings settingsFrom(const QJsonObject& object)
{
    Settings settings{.lastKind = kindFromJson(object["lastKind"].toObject())};
    settings.language =
        languageCodes().contains(object["language"].toString()) ? object["language"].toString() : QString();
    readChoice(object["theme"], kThemeKeys, settings.theme);
    readChoice(object["mistakes"], kMistakeKeys, settings.mistakes);
    readChoice(object["cornerNotes"], kCornerKeys, settings.cornerNotes);
    for (const auto& [key, member] : kSwitches) {
        settings.*member = object[key].toBool(settings.*member);
    }
    return settings;
}

QJsonObject statisticsJson(const Statistics& statistics)
{
    QJsonArray results;
    for (const Result& result : statistics.results) {
        QJsonObject object = toJson(result.kind);
        object["milliseconds"] = static_cast<qint64>(result.milliseconds);
        object["mistakes"] = result.mistakes;
        object["hints"] = result.hints;
        object["aided"] = result.aided;
        results << object;
    }
    QJsonObject practice;
    for (const auto& [technique, record] : statistics.practice) {
        practice[techniqueKey(technique)] =
            QJsonObject{{"hints", record.hints}, {"drills", record.drills}, {"unaided", record.drillsUnaided}};
    }
    return {{"results", results}, {"practice", practice}};
}

Statistics statisticsFrom(const QJsonValue& value)
{
    Statistics statistics;
    for (const QJsonValue result : value["results"].toArray()) {
        statistics.results.push_back({kindFromJson(result.toObject()), millisecondsFrom(result["milliseconds"]),
                                      countFrom(result["mistakes"]), countFrom(result["hints"]),
                                      result["aided"].toBool()});
    }
    for (const QString& key : value["practice"].toObject().keys()) {
        const QJsonValue record = value["practice"][key];
        if (const std::optional<Technique> technique = techniqueWithKey(key)) {
            statistics.practice[*technique] = {countFrom(record["hints"]), countFrom(record["drills"]),
                                               countFrom(record["unaided"])};
        }
    }
    return statistics;
}

} // namespace

QByteArray StateEncoder::encode(const SavedState& state)
{
    QJsonArray pool;
    for (const auto& [kind, puzzles] : state.pool) {
        for (const RatedPuzzle& rated : puzzles) {
            pool << toJson(rated);
        }
    }
    QJsonObject object{{"settings", settingsJson(state.settings)},
                       {"window", QString::fromLatin1(state.windowGeometry.toBase64())},
                       {"clock", state.clock},
                       {"paused", state.paused},
                       {"pool", pool},
                       {"entering", state.entering},
                       {"statistics", statisticsJson(state.statistics)}};
    if (state.draft) {
        object["entry"] = toJson(*state.draft);
    }
    if (state.solvedDraft) {
        object["solvedEntry"] = toJson(Document{*state.solvedDraft});
    }
    const auto known = std::exchange(games_, {});
    const auto encoded = [&](const std::shared_ptr<const Game>& game) {
        const auto found = known.find(game);
        return games_[game] = found != known.end() ? found->second : compact(toJson(*game));
    };
    QByteArrayList recent;
    for (const auto& game : state.recentGames) {
        recent << encoded(game);
    }
    return compact(object).chopped(1) + ",\"recent\":[" + recent.join(',') +
           "],\"game\":" + (state.game ? encoded(state.game) : "null") + '}';
}

SavedState decodeState(const QByteArray& json)
{
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    SavedState state{settingsFrom(object["settings"].toObject()),
                     QByteArray::fromBase64(object["window"].toString().toLatin1())};
    if (object["game"].isObject()) {
        state.game = std::make_shared<const Game>(gameFromJson(object["game"].toObject()));
    }
    for (const QJsonValue game : object["recent"].toArray()) {
        state.recentGames.push_back(std::make_shared<const Game>(gameFromJson(game.toObject())));
    }
    for (const QJsonValue puzzle : object["pool"].toArray()) {
        const RatedPuzzle rated = ratedFromJson(puzzle.toObject());
        state.pool[rated.kind()].push_back(rated);
    }
    if (object["entry"].isObject()) {
        state.draft = draftFromJson(object["entry"].toObject());
    }
    if (object["solvedEntry"].isObject()) {
        state.solvedDraft = fromJson(object["solvedEntry"].toObject()).puzzle;
    }
    state.clock = millisecondsFrom(object["clock"]);
    state.paused = object["paused"].toBool();
    state.entering = object["entering"].toBool();
    state.statistics = statisticsFrom(object["statistics"]);
    return state;
}

} // namespace nonet
