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
    /// For changing; it is read when it is first asked for.
    Pool& pool();

    void keep(const Game& game);
    void forget(const KeptId& id);
    bool hasKeptGames() const { return hasKeptGames_; }
    QList<KeptId> keptGamesOf(const Puzzle& puzzle) const { return store_->keptGamesOf(puzzle); }
    std::optional<Game> keptGame(const KeptId& id);
    void addResult(const Result& result);

    /// These take longer the more there is, so they run in the caller's slot.
    void listKeptGames(JobSlot& slot, const std::function<void(const QList<KeptId>&)>& done) const;
    void readResults(JobSlot& slot, const std::function<void(const Results&)>& done);

    /// What the player must be told, once, about the files that were found.
    QString takeWarning() { return std::exchange(warning_, {}); }
    /// Why nothing is being saved; empty while all is well.
    QString saveProblem() const { return saveProblem_; }

signals:
    void settingsChanged();
    void languageChanged();
    void saveProblemChanged(const QString& problem);
    /// About a file that was read after the start.
    void warned(const QString& warning);

private:
    void passOnWarning();
    void saveSoon();
    void save();
    std::function<std::optional<QString>()> takeWriting();

    std::shared_ptr<Store> store_;
    SavedState state_;
    QString warning_;
    bool hasKeptGames_ = false;
    bool stateChanged_ = false;
    bool clockChanged_ = false;
    QString saveProblem_;
    bool failing_ = false;
    QTimer delay_;
    QThreadPool writer_;
    JobSlot writing_{writer_};
};

} // namespace nonet
