#include "core/storage/store.h"

#include "core/formats/format_error.h"
#include "core/storage/format_one.h"
#include "core/storage/game_codec.h"
#include "core/storage/state_codec.h"
#include "core/text/phrases.h"

#include <QDateTime>
#include <QJsonArray>
#include <QUuid>

namespace nonet {
namespace {

constexpr auto kClockFile = "clock";
constexpr auto kCopyOfFormatOne = "format-1/state";
constexpr auto kMigratedFromKey = "migratedFrom";

QString cannotSave(const QString& path)
{
    //: File %1.
    return fill(Tr::tr("Your game cannot be saved: %1 is read-only, or its disk is full. You can play on, and Nonet "
                       "keeps trying."),
                QDir::toNativeSeparators(path));
}

QString cannotSaveAll(const QString& path)
{
    //: File %1.
    return fill(Tr::tr("Not everything can be saved: %1 is read-only, or its disk is full. You can play on, and Nonet "
                       "keeps trying."),
                QDir::toNativeSeparators(path));
}

/// Whether the stored game is this one, move for move.
bool isAsFarAs(const QJsonValue& stored, const Game& game)
{
    std::optional<Game> other;
    readIfPossible([&] { other = gameFromJson(stored.toObject()); });
    return other && other->puzzle() == game.puzzle() && other->history() == game.history();
}

QList<KeptId> latestFirst(const QStringList& names)
{
    std::vector<std::pair<qint64, KeptId>> numbered;
    numbered.reserve(names.size());
    for (const QString& name : names) {
        numbered.emplace_back(name.section('/', -1).toLongLong(), name);
    }
    std::ranges::sort(numbered, std::greater());
    QList<KeptId> ids;
    for (const auto& [number, id] : numbered) {
        ids << id;
    }
    return ids;
}

} // namespace

QDateTime timeOf(const KeptId& id)
{
    constexpr qint64 kLargestPlainNumber = 1'000'000;
    const qint64 number = id.section('/', -1).toLongLong();
    return number > kLargestPlainNumber ? QDateTime::fromMSecsSinceEpoch(number) : QDateTime();
}

// A game is put aside before the next one replaces it, and a draft is cleared only once it has become the game.
Store::Store(const QString& folder) : records_(folder, {kKeptGamesFolder, kGameRecord, kDraftRecord}) {}

Store::Loaded Store::load()
{
    SavedState state;
    records_.read(kStateRecord, [&](const SealedFile& file) {
        if (file.version == 1) {
            formatOne_ = file;
        }
    });
    // Whatever else is there may be of a format that only the unreadable record could tell.
    if (records_.isLeftAlone(kStateRecord)) {
        records_.freeze();
    }
    if (formatOne_.condition == SealedFile::Condition::Good) {
        beginMigration(formatOne_);
    }

    bool savesAll = true;
    for (const StatePart& part : stateParts()) {
        records_.read(part.name, [&](const SealedFile& file) {
            const QJsonObject object = file.json();
            part.read(object, state);
            written_[part.name] = object;
            if (qstrcmp(part.name, kGameRecord) == 0) {
                gameChecksum_ = file.checksum;
            }
        });
        savesAll = savesAll && !records_.isLeftAlone(part.name);
    }

    state.clock = std::max(state.clock, clockAfter(gameChecksum_));
    if (state.game && state.clock > state.game->performance().milliseconds) {
        Game game = *state.game;
        game.addTime(state.clock - game.performance().milliseconds);
        state.game = std::make_shared<const Game>(std::move(game));
    }
    QString warning = takeWarning();
    if (!savesAll) {
        warning =
            prose({warning, isFrozen() ? Tr::tr("You can play, but nothing will be saved.")
                                       : Tr::tr("You can play, but what belongs in that file will not be saved.")});
    }
    return {std::move(state), warning};
}

Store::Loaded Store::borrow()
{
    records_.freeze();
    return {
        load().state,
        Tr::tr("Another Nonet is using your saved games, but does not answer. You can play here, but nothing will be "
               "saved. End the other one, and start again.")};
}

void Store::beginMigration(const SealedFile& old)
{
    std::map<QString, QJsonObject> parts = recordsOfFormatOne(old.json());
    QJsonObject& game = parts[kGameRecord];
    game["clock"] = std::max(game["clock"].toInteger(), clockAfter(old.checksum));
    migratedFrom_ = old.checksum;
    // An earlier run may have got part of the way, and the player has gone on from there.
    for (const StatePart& part : stateParts()) {
        if (parts.contains(part.name)) {
            records_.read(part.name, [&](const SealedFile& file) {
                if (const QJsonObject newer = file.json(); newer[kMigratedFromKey] == migratedFrom_) {
                    parts[part.name] = newer;
                }
            });
        }
    }
    // An old file that was put back among new ones must not cost the game that was played since.
    records_.read(kGameRecord, [&](const SealedFile& file) {
        if (const QJsonValue stored = file.json().value("game"); stored.isObject()) {
            const Game newer = gameFromJson(stored.toObject());
            if (newer.isWorthKeeping() && !isAsFarAs(game.value("game"), newer)) {
                keep(newer);
            }
        }
    });
    for (const auto& [name, object] : parts) {
        records_.put(name, SealedFile::of(object));
        unverified_ << name;
    }
}

std::optional<QString> Store::finishMigration()
{
    for (const QString& name : unverified_) {
        const SealedFile::Condition condition = SealedFile::read(records_.pathOf(name)).condition;
        // A kept game may have been resumed or deleted meanwhile.
        const bool isForgotten =
            condition == SealedFile::Condition::Missing && name.startsWith(kKeptGamesFolder + QString('/'));
        if (condition != SealedFile::Condition::Good && !isForgotten) {
            return records_.pathOf(name);
        }
    }
    if (const QString path = records_.pathOf(kCopyOfFormatOne); !formatOne_.write(path)) {
        return path;
    }
    unverified_.clear();
    formatOne_ = {};
    return std::nullopt;
}

std::optional<QString> Store::save(const SavedState& state, Records::Moment moment)
{
    if (isFrozen()) {
        return std::nullopt;
    }
    // Without a place for the game, the draft or the kept game that it came from is all there is of it.
    const bool savesGame = !records_.isLeftAlone(kGameRecord);
    const bool holdsDraft = !savesGame && (!state.draft || state.draft->isBlank());
    for (const StatePart& part : stateParts()) {
        if ((qstrcmp(part.name, kStateRecord) != 0 || !isMigrating()) &&
            (qstrcmp(part.name, kDraftRecord) != 0 || !holdsDraft)) {
            put(part.name, part.write(state));
        }
    }
    if (state.pool) {
        put(kPoolRecord, toJson(*state.pool));
    }
    std::optional<QString> failure = records_.flush(savesGame ? moment : 0);
    if (!failure && isMigrating()) {
        failure = finishMigration();
        if (!failure) {
            return save(state, moment);
        }
    }
    if (!failure) {
        return std::nullopt;
    }
    return records_.isPending(kGameRecord) ? cannotSave(*failure) : cannotSaveAll(*failure);
}

void Store::put(const QString& name, QJsonObject object)
{
    if (!migratedFrom_.isEmpty()) {
        object[kMigratedFromKey] = migratedFrom_;
    }
    if (std::exchange(written_[name], object) != object) {
        const SealedFile file = SealedFile::of(object);
        records_.put(name, file);
        gameChecksum_ = name == kGameRecord ? file.checksum : gameChecksum_;
    }
}

std::optional<QString> Store::saveClock(qint64 milliseconds)
{
    const QString path = records_.pathOf(kClockFile);
    if (isFrozen() || isMigrating() || records_.isLeftAlone(kGameRecord) ||
        SealedFile::of(gameChecksum_ + '/' + QByteArray::number(milliseconds)).write(path)) {
        return std::nullopt;
    }
    return cannotSave(path);
}

qint64 Store::clockAfter(const QByteArray& checksum) const
{
    const QByteArray payload = SealedFile::read(records_.pathOf(kClockFile)).payload;
    return payload.startsWith(checksum + '/') ? payload.mid(checksum.size() + 1).toLongLong() : 0;
}

void Store::keep(const Game& game)
{
    lastKept_ = std::max(lastKept_ + 1, QDateTime::currentMSecsSinceEpoch());
    replace(keptGamesFolderOf(game.puzzle(), game.performance().won ? Shelf::Finished : Shelf::Unfinished) + '/' +
                QString::number(lastKept_),
            game);
}

void Store::replace(const KeptId& id, const Game& game)
{
    records_.put(id, SealedFile::of(QJsonObject{{"game", toJson(game)}}));
}

QList<KeptId> Store::keptGames(Shelf shelf) const
{
    return latestFirst(records_.namesIn(folderOf(shelf)));
}

QList<KeptId> Store::keptGamesOf(const Puzzle& puzzle, Shelf shelf) const
{
    return latestFirst(records_.namesIn(keptGamesFolderOf(puzzle, shelf)));
}

std::optional<Game> Store::keptGame(const KeptId& id)
{
    std::optional<Game> game;
    records_.read(id, [&](const SealedFile& file) { game = gameFromJson(file.json().value("game").toObject()); });
    return game;
}

void Store::addResult(const Result& result)
{
    // A record a day, so that adding one never costs more than that day's games.
    const QJsonObject added = toJson(result);
    QString name = QString(kResultsFolder) + '/' + added["finished"].toString("undated").section('T', 0, 0);
    QJsonArray list;
    records_.read(name, [&](const SealedFile& file) { list = file.json().value("results").toArray(); });
    if (records_.isLeftAlone(name)) {
        name += '-' + QUuid::createUuid().toString(QUuid::Id128);
        list = {};
    }
    records_.put(name, SealedFile::of(QJsonObject{{"results", list << added}}));
}

Results Store::results()
{
    Results all;
    for (const QString& name : records_.namesIn(kResultsFolder)) {
        // Decoded afterwards, since the window's thread waits for as long as a read takes.
        SealedFile day;
        records_.read(name, [&](const SealedFile& file) { day = file; });
        if (day.condition == SealedFile::Condition::Good) {
            std::ranges::move(resultsFromJson(day.json()), std::back_inserter(all));
        }
    }
    std::ranges::stable_sort(all, {}, &Result::finished);
    return all;
}

Pool Store::pool()
{
    Pool pool;
    records_.read(kPoolRecord, [&](const SealedFile& file) { pool = poolFromJson(file.json()); });
    return pool;
}

} // namespace nonet
