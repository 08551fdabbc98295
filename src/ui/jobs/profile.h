#pragma once

#include "core/storage/store.h"
#include "ui/jobs/job_slot.h"

#include <QTimer>

namespace nonet {

/// The player's saved state while the program runs. It writes every change to disk on a worker, within a second.
class Profile : public QObject {
    Q_OBJECT

public:
    /// A borrowed folder is in use by another program, and is only read.
    enum class Access { Own, Borrow };

    explicit Profile(const QString& folder, Access access = Access::Own);
    /// Waits until everything is written.
    ~Profile() override;
    Q_DISABLE_COPY_MOVE(Profile)

    const SavedState& state() const { return state_; }
    const Settings& settings() const { return state_.settings; }
    /// Whatever the caller does with the state now is saved soon.
    SavedState& edit();
    void changeSettings(const std::function<void(Settings&)>& change);
    /// The current game's clock has moved on, and nothing else.
    void setClock(qint64 milliseconds);
    /// What the player must be told, once, about the files that were found.
    QString takeWarning() { return std::exchange(warning_, {}); }
    /// Why nothing is being saved; empty while all is well.
    QString saveProblem() const { return saveProblem_; }

signals:
    void settingsChanged();
    void languageChanged();
    void saveProblemChanged(const QString& problem);

private:
    void saveSoon();
    void save();
    std::function<std::optional<QString>()> takeWriting();

    Store store_;
    SavedState state_;
    QString warning_;
    bool stateChanged_ = false;
    bool clockChanged_ = false;
    QString saveProblem_;
    bool failing_ = false;
    QTimer delay_;
    QThreadPool writer_;
    JobSlot writing_{writer_};
};

} // namespace nonet
