#pragma once

#include "core/library/results.h"
#include "core/storage/records.h"
#include "core/storage/saved_state.h"

#include "core/storage/collections.h"
#include <QHash>

namespace nonet {

/// The name of a kept game's record.
using KeptId = QString;

/// When it was put aside or finished. Invalid for the games of the first release, which are only numbered.
QDateTime timeOf(const KeptId& id);

/// Keeps all that outlives the program in a folder, which only one process may use at a time.
/// Only one thread may load and save; the kept games, the results and the pool may be asked for from any.
class Store {
public:
    struct Loaded {
        SavedState state;
        QString warning; ///< What the player must be told, if anything.
    };

    explicit Store(const QString& folder);

    /// It writes nothing: a folder of format 1 is read as if it were of format 2, which the next save makes it.
    Loaded load();
    /// Reads the state and touches nothing, now or later: the folder is in use by another program.
    Loaded borrow();
    /// Whether nothing will be saved, because the folder is borrowed or is not of a format that this version knows.
    bool isFrozen() const { return records_.isFrozen(); }
    bool isMigrating() const { return !unverified_.isEmpty(); }

    /// These return what went wrong, if anything. Games that were forgotten after `moment`, when the state was copied,
    /// stay on disk for now, since one of them may have become the current game.
    std::optional<QString> save(const SavedState& state, Records::Moment moment = Records::kAlways);
    /// Moves only the clock of the game that was saved last, which is far cheaper.
    std::optional<QString> saveClock(qint64 milliseconds);
    Records::Moment now() const { return records_.now(); }

    // Changes to these count at once, and are written with the next save.

    /// On the shelf for finished games if it is won.
    void keep(const Game& game);
    void replace(const KeptId& id, const Game& game);
    void forget(const KeptId& id) { records_.remove(id); }

    /// Latest first. It looks at the name of every one, so it belongs in a job.
    QList<KeptId> keptGames(Shelf shelf = Shelf::Unfinished) const;
    QList<KeptId> keptGamesOf(const Puzzle& puzzle, Shelf shelf = Shelf::Unfinished) const;
    /// Nothing if it cannot be read.
    std::optional<Game> keptGame(const KeptId& id);

    void addResult(const Result& result);
    /// It reads them all, so it belongs in a job.
    Results results();

    Pool pool();
    Collections collections() { return Collections(records_); }

    /// What has turned up about the files since the last load or call.
    QString takeWarning() { return records_.takeWarnings().join('\n'); }

private:
    void beginMigration(const SealedFile& old);
    std::optional<QString> finishMigration();
    void put(const QString& name, QJsonObject object);
    /// The time in the clock's file, if that belongs to the record with this checksum; else 0.
    qint64 clockAfter(const QByteArray& checksum) const;

    Records records_;
    QHash<QString, QJsonObject> written_; ///< So that a save costs only what has changed.
    QByteArray gameChecksum_;
    QStringList unverified_; ///< The records of a migration that is under way.
    SealedFile formatOne_;
    QString migratedFrom_; ///< Its checksum, which marks what is saved in this run as newer than it.
    qint64 lastKept_ = 0;
};

} // namespace nonet
