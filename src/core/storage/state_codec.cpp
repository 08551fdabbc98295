#include "core/storage/state_codec.h"

#include "core/formats/format_error.h"
#include "core/formats/json.h"
#include "core/formats/links.h"
#include "core/storage/game_codec.h"
#include "core/storage/print_codec.h"
#include "core/storage/skill_codec.h"
#include "core/text/language.h"
#include "core/text/phrases.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QJsonArray>

namespace nonet {
namespace {

constexpr auto kThemeKeys = std::to_array<Keyed<ThemeChoice>>(
    {{ThemeChoice::Dark, "dark"}, {ThemeChoice::Light, "light"}, {ThemeChoice::System, "system"}});
constexpr auto kSchemeKeys = std::to_array<Keyed<ColourScheme>>({{ColourScheme::Plain, "plain"},
                                                                 {ColourScheme::Sand, "sand"},
                                                                 {ColourScheme::Sage, "sage"},
                                                                 {ColourScheme::Rose, "rose"}});
constexpr auto kMistakeKeys = std::to_array<Keyed<MistakeDisplay>>({{MistakeDisplay::ClashesOnly, "clashes"},
                                                                    {MistakeDisplay::Counted, "counted"},
                                                                    {MistakeDisplay::Marked, "marked"}});
constexpr std::array kSwitches{
    std::pair("reducedMotion", &Settings::reducedMotion), std::pair("timer", &Settings::showsTimer),
    std::pair("shadeHouses", &Settings::shadesHouses),    std::pair("highlightDigit", &Settings::highlightsDigit),
    std::pair("clearNotes", &Settings::clearsNotes),      std::pair("uniqueness", &Settings::usesUniqueness),
    std::pair("fillHeedsSums", &Settings::fillHeedsSums), std::pair("letters", &Settings::lettersForDigits),
    std::pair("symmetric", &Settings::symmetricGivens),   std::pair("highContrast", &Settings::highContrast),
    std::pair("tintRegions", &Settings::tintsRegions),    std::pair("tintCages", &Settings::tintsCages)};

QJsonObject writeSettings(const SavedState& state)
{
    const Settings& settings = state.settings;
    QJsonObject object{{"language", settings.language},
                       {"theme", keyIn(kThemeKeys, settings.theme)},
                       {"scheme", keyIn(kSchemeKeys, settings.scheme)},
                       {"allTools", settings.showsAllTools},
                       {"textSize", settings.textSize},
                       {"mistakes", keyIn(kMistakeKeys, settings.mistakes)},
                       {"cornerNotes", keyIn(kCornerNoteKeys, settings.cornerNotes)},
                       {"largestCage", settings.largestCage},
                       {"lastKind", toJson(settings.lastKind)},
                       {"printing", toJson(settings.printing)}};
    for (const auto& [key, member] : kSwitches) {
        object[key] = settings.*member;
    }
    return object;
}

void readSettings(const QJsonObject& object, SavedState& state)
{
    Settings& settings = state.settings;
    readIfPossible([&] { settings.lastKind = kindFromJson(object["lastKind"].toObject()); });
    readIfPossible(
        [&] { settings.largestCage = static_cast<int>(wholeNumber(object["largestCage"], 2, kClassicSize)); });
    settings.printing = printChoicesFromJson(object["printing"].toObject());
    settings.language =
        languageCodes().contains(object["language"].toString()) ? object["language"].toString() : QString();
    settings.theme = valueIn(kThemeKeys, object["theme"].toString()).value_or(settings.theme);
    settings.scheme = valueIn(kSchemeKeys, object["scheme"].toString()).value_or(settings.scheme);
    // Whoever has settings without this key is used to seeing them.
    settings.showsAllTools = object["allTools"].toBool(true);
    settings.textSize = std::clamp(object["textSize"].toInt(kUsualTextSize), kTextSizes.front(), kTextSizes.back());
    settings.mistakes = valueIn(kMistakeKeys, object["mistakes"].toString()).value_or(settings.mistakes);
    settings.cornerNotes = valueIn(kCornerNoteKeys, object["cornerNotes"].toString()).value_or(settings.cornerNotes);
    for (const auto& [key, member] : kSwitches) {
        settings.*member = object[key].toBool(settings.*member);
    }
}

QJsonObject writeGame(const SavedState& state)
{
    return {
        {"game", state.game ? toJson(*state.game) : QJsonValue()}, {"clock", state.clock}, {"paused", state.paused}};
}

void readGame(const QJsonObject& object, SavedState& state)
{
    const qint64 clock = millisecondsFrom(object["clock"]);
    if (object["game"].isObject()) {
        state.game = std::make_shared<const Game>(gameFromJson(object["game"].toObject()));
    }
    state.clock = clock;
    state.paused = object["paused"].toBool();
}

QJsonObject writeDraft(const SavedState& state)
{
    return {{"draft", state.draft ? toJson(*state.draft) : QJsonValue()},
            {"solved", state.solvedDraft ? toJson(Document{*state.solvedDraft}) : QJsonValue()}};
}

void readDraft(const QJsonObject& object, SavedState& state)
{
    if (object["draft"].isObject()) {
        state.draft = draftFromJson(object["draft"].toObject());
    }
    if (object["solved"].isObject()) {
        readIfPossible([&] { state.solvedDraft = fromJson(object["solved"].toObject()).puzzle; });
    }
}

QJsonObject writeSkill(const SavedState& state)
{
    QJsonObject object = toJson(state.skill);
    QJsonArray days;
    for (const Day day : state.solvedDays) {
        days << dayJson(day);
    }
    object["solvedDays"] = days;
    return object;
}

void readSkill(const QJsonObject& object, SavedState& state)
{
    state.skill = skillFromJson(object);
    for (const QJsonValue value : object["solvedDays"].toArray()) {
        if (const std::optional<Day> day = dayFrom(value)) {
            state.solvedDays.insert(*day);
        }
    }
}

QJsonObject writeWindow(const SavedState& state)
{
    return {{"window", QString::fromLatin1(state.windowGeometry.toBase64())}, {"entering", state.entering}};
}

void readWindow(const QJsonObject& object, SavedState& state)
{
    state.windowGeometry = QByteArray::fromBase64(object["window"].toString().toLatin1());
    state.entering = object["entering"].toBool();
}

Result resultFromJson(const QJsonObject& object)
{
    Result result{kindFromJson(object), millisecondsFrom(object["milliseconds"]), countFrom(object["mistakes"]),
                  countFrom(object["hints"]), object["aided"].toBool()};
    if (const QDateTime finished = QDateTime::fromString(object["finished"].toString(), Qt::ISODate);
        finished.isValid()) {
        result.finished = std::chrono::sys_seconds(std::chrono::seconds(finished.toSecsSinceEpoch()));
    }
    if (object["puzzle"].isObject()) {
        readIfPossible([&] { result.puzzle = fromJson(object["puzzle"].toObject()).puzzle; });
    }
    return result;
}

} // namespace

std::span<const StatePart> stateParts()
{
    static constexpr auto kParts = std::to_array<StatePart>({
        {kGameRecord, writeGame, readGame},
        {kDraftRecord, writeDraft, readDraft},
        {kSettingsRecord, writeSettings, readSettings},
        {kSkillRecord, writeSkill, readSkill},
        {kStateRecord, writeWindow, readWindow},
    });
    return kParts;
}

QJsonObject toJson(const Pool& pool)
{
    QJsonArray list;
    for (const auto& [kind, puzzles] : pool) {
        for (const RatedPuzzle& rated : puzzles) {
            list << toJson(rated);
        }
    }
    return {{"puzzles", list}};
}

Pool poolFromJson(const QJsonObject& object)
{
    Pool pool;
    for (const QJsonValue puzzle : object["puzzles"].toArray()) {
        readIfPossible([&] {
            const RatedPuzzle rated = ratedFromJson(puzzle.toObject());
            pool[rated.kind()].push_back(rated);
        });
    }
    return pool;
}

QJsonObject toJson(const Result& result)
{
    QJsonObject object = toJson(result.kind);
    object["milliseconds"] = static_cast<qint64>(result.milliseconds);
    object["mistakes"] = result.mistakes;
    object["hints"] = result.hints;
    object["aided"] = result.aided;
    if (result.finished) {
        object["finished"] =
            QDateTime::fromSecsSinceEpoch(result.finished->time_since_epoch().count()).toUTC().toString(Qt::ISODate);
    }
    if (result.puzzle) {
        object["puzzle"] = toJson(Document{*result.puzzle});
    }
    return object;
}

Results resultsFromJson(const QJsonObject& object)
{
    Results results;
    for (const QJsonValue result : object["results"].toArray()) {
        readIfPossible([&] { results.push_back(resultFromJson(result.toObject())); });
    }
    return results;
}

QString keptGamesFolderOf(const Puzzle& puzzle, Shelf shelf)
{
    constexpr int kLength = 16;
    return folderOf(shelf) + '/' +
           QCryptographicHash::hash(toLink(puzzle).toUtf8(), QCryptographicHash::Sha256).toHex().left(kLength);
}

} // namespace nonet
