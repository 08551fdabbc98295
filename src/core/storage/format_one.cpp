#include "core/storage/format_one.h"

#include "core/formats/format_error.h"
#include "core/formats/json.h"
#include "core/storage/state_codec.h"

#include <QJsonArray>

namespace nonet {
namespace {

QString folderOfGame(const QJsonValue& game)
{
    QString folder = QString(kKeptGamesFolder) + "/unknown";
    readIfPossible([&] { folder = keptGamesFolderOf(fromJson(game["puzzle"].toObject()).puzzle); });
    return folder;
}

} // namespace

std::map<QString, QJsonObject> recordsOfFormatOne(const QJsonObject& state)
{
    std::map<QString, QJsonObject> records{
        {kSettingsRecord, state["settings"].toObject()},
        {kGameRecord, {{"game", state["game"]}, {"clock", state["clock"]}, {"paused", state["paused"]}}},
        {kDraftRecord, {{"draft", state["entry"]}, {"solved", state["solvedEntry"]}}},
        {kSkillRecord, {{"practice", state["statistics"]["practice"]}}},
        {kPoolRecord, {{"puzzles", state["pool"]}}},
        {QString(kResultsFolder) + "/undated", {{"results", state["statistics"]["results"]}}},
    };
    // They have no dates, so they are numbered from the oldest, and stand before every game that is kept later.
    const QJsonArray recent = state["recent"].toArray();
    qsizetype number = recent.size();
    for (const QJsonValue game : recent) {
        records[folderOfGame(game) + '/' + QString::number(number--)] = {{"game", game}};
    }
    return records;
}

} // namespace nonet
