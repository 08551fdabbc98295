#pragma once

#include "core/storage/state_codec.h"

#include <QDir>

namespace nonet {

/// Keeps the state in a folder: one file, and a copy of it for the day that file is damaged.
/// Only one process may use a folder at a time, and only one thread a Store.
class Store {
public:
    struct Loaded {
        SavedState state;
        QString warning; ///< What the player must be told, if anything.
    };

    explicit Store(const QString& folder) : folder_(folder) {}

    Loaded load();
    /// These return what went wrong, if anything. After a load that found a file it must not touch, they do nothing.
    std::optional<QString> save(const SavedState& state);
    /// Moves only the clock of the game that was saved last, which is far cheaper.
    std::optional<QString> saveClock(qint64 milliseconds);

    /// Reads the state and touches nothing, now or later: the folder is in use by another program.
    Loaded borrow();

    bool isFrozen() const { return frozen_; }

    QString statePath() const { return folder_.filePath("state.ini"); }
    QString backupPath() const { return folder_.filePath("state-backup.ini"); }
    QString clockPath() const { return folder_.filePath("clock.ini"); }

private:
    void advanceClock(SavedState& state) const;

    QDir folder_;
    StateEncoder encoder_;
    QByteArray checksum_; ///< Of the state in the files, which the clock refers to.
    bool frozen_ = false;
};

} // namespace nonet
