#pragma once

#include "core/storage/store.h"
#include "ui/jobs/job_slot.h"

#include <QTimer>
#include <deque>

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
    void replace(const KeptId& id, const Game& game);
    QList<KeptId> keptGamesOf(const Puzzle& puzzle, Shelf shelf = Shelf::Unfinished) const
    {
        return store_->keptGamesOf(puzzle, shelf);
    }
    std::optional<Game> keptGame(const KeptId& id);
    void addResult(const Result& result);

    void changeCollection(const QString& id, const std::function<void(Collection&)>& change);
    void removeCollection(const QString& id);

    void changeSkill(const std::function<void(Skill&)>& change);
    /// Works out in a job what a game says about its player, and adds that to the skill.
    void assess(const Game& game);

    /// For whatever takes longer the more is stored: work(store) runs in the caller's slot. What it puts is saved.
    template <typename Work, typename Done>
    void ask(JobSlot& slot, Work work, Done done)
    {
        slot.start([store = store_, work](const Cancel&) { return work(*store); },
                   [this, done](auto answer) {
                       passOnWarning();
                       if (store_->now() != savedUpTo_) {
                           edit();
                       }
                       done(std::move(answer));
                   });
    }
    void readResults(JobSlot& slot, const std::function<void(const Results&)>& done);

    /// What the player must be told, once, about the files that were found.
    QString takeWarning() { return std::exchange(warning_, {}); }
    /// Why nothing is being saved; empty while all is well.
    QString saveProblem() const { return saveProblem_; }

signals:
    void settingsChanged();
    void languageChanged();
    void skillChanged();
    void saveProblemChanged(const QString& problem);
    /// About a file that was read after the start.
    void warned(const QString& warning);

private:
    void passOnWarning();
    void assessNext();
    void saveSoon();
    void save();
    std::function<std::optional<QString>()> takeWriting();

    std::shared_ptr<Store> store_;
    SavedState state_;
    QString warning_;
    Records::Moment savedUpTo_ = 0;
    bool stateChanged_ = false;
    bool clockChanged_ = false;
    QString saveProblem_;
    bool failing_ = false;
    QTimer delay_;
    QThreadPool writer_;
    JobSlot writing_{writer_};
    std::deque<Game> unassessed_;
    JobSlot assessing_;
    JobSlot adopting_;
};

} // namespace nonet
