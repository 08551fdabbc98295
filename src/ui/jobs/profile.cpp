#include "ui/jobs/profile.h"
#include "core/text/dates.h"

namespace nonet {
namespace {

// Long enough to gather a burst of keys into one save.
constexpr int kSaveDelayMs = 150;
constexpr int kRetryDelayMs = 3000;

} // namespace

Profile::Profile(const QString& folder, Access access) : store_(std::make_shared<Store>(folder))
{
    Store::Loaded loaded = access == Access::Own ? store_->load() : store_->borrow();
    state_ = std::move(loaded.state);
    (store_->isFrozen() ? saveProblem_ : warning_) = loaded.warning;
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Profile::save);
    if (store_->isMigrating()) {
        edit();
    }
    if (state_.skill.shares.empty()) {
        adopting_.start([store = store_](const Cancel&) { return store->results(); },
                        [this](const Results& results) {
                            if (!results.empty() && state_.skill.shares.empty()) {
                                changeSkill([&](Skill& skill) { skill.learnFrom(results); });
                            }
                        });
    }
}

Profile::~Profile()
{

    writer_.waitForDone();
    stateChanged_ = stateChanged_ || writing_.isRunning();
    takeWriting()();
    // A game is marked as assessed when it is handed in, so what it says would otherwise be lost.
    for (const Game& game : unassessed_) {
        edit().skill.learnFrom(nonet::assess(game, settings().uniqueness()), today());
        takeWriting()();
    }
}

SavedState& Profile::edit()
{
    stateChanged_ = true;
    saveSoon();
    return state_;
}

void Profile::changeSettings(const std::function<void(Settings&)>& change)
{
    Settings settings = state_.settings;
    change(settings);
    if (settings != state_.settings) {
        const Settings before = std::exchange(edit().settings, settings);
        emit settingsChanged();
        if (before.language != settings.language) {
            emit languageChanged();
        }
    }
}

void Profile::setClock(qint64 milliseconds)
{
    state_.clock = milliseconds;
    clockChanged_ = true;
    if (!delay_.isActive()) {
        save();
    }
}

Pool& Profile::pool()
{
    if (!state_.pool) {
        passOnWarning();
        state_.pool = store_->pool();
        // A pool that is lost is made again, so there is nothing to tell.
        store_->takeWarning();
    }
    return *edit().pool;
}

void Profile::keep(const Game& game)
{
    store_->keep(game);

    edit();
}

void Profile::forget(const KeptId& id)
{
    store_->forget(id);

    edit();
}

std::optional<Game> Profile::keptGame(const KeptId& id)
{
    std::optional<Game> game = store_->keptGame(id);
    passOnWarning();
    return game;
}

void Profile::addResult(const Result& result)
{
    store_->addResult(result);
    passOnWarning();
    edit();
}

void Profile::replace(const KeptId& id, const Game& game)
{
    store_->replace(id, game);
    edit();
}

void Profile::changeCollection(const QString& id, const std::function<void(Collection&)>& change)
{
    store_->collections().change(id, change);
    edit();
}

void Profile::removeCollection(const QString& id)
{
    store_->collections().remove(id);
    edit();
}

void Profile::changeSkill(const std::function<void(Skill&)>& change)
{
    change(edit().skill);
    emit skillChanged();
}

void Profile::assess(const Game& game)
{
    unassessed_.push_back(game);
    assessNext();
}

void Profile::assessNext()
{
    if (unassessed_.empty() || assessing_.isRunning()) {
        return;
    }
    assessing_.start([game = unassessed_.front(), uniqueness = settings().uniqueness()](
                         const Cancel& cancel) { return nonet::assess(game, uniqueness, cancel); },
                     [this](const Assessment& assessment) {
                         unassessed_.pop_front();
                         changeSkill([&](Skill& skill) { skill.learnFrom(assessment, today()); });
                         assessNext();
                     });
}

void Profile::readResults(JobSlot& slot, const std::function<void(const Results&)>& done)
{
    ask(
        slot, [](Store& store) { return store.results(); }, done);
}

void Profile::passOnWarning()
{
    if (const QString warning = store_->takeWarning(); !warning.isEmpty() && !store_->isFrozen()) {

        edit();
        emit warned(warning);
    }
}

void Profile::saveSoon()
{
    if (!delay_.isActive()) {
        delay_.start(failing_ ? kRetryDelayMs : kSaveDelayMs);
    }
}

void Profile::save()
{
    if (writing_.isRunning()) {
        saveSoon();
        return;
    }
    writing_.start([write = takeWriting()](const Cancel&) { return write(); },
                   [this](const std::optional<QString>& failure) {
                       const bool wasFailing = std::exchange(failing_, failure.has_value());
                       if (failure) {
                           edit();
                       }
                       if (failing_ ? *failure != saveProblem_ : wasFailing) {
                           saveProblem_ = failure.value_or(QString());
                           emit saveProblemChanged(saveProblem_);
                       }
                   });
}

std::function<std::optional<QString>()> Profile::takeWriting()
{
    const auto state = std::exchange(stateChanged_, false) ? std::make_shared<const SavedState>(state_) : nullptr;
    savedUpTo_ = store_->now();
    return [&store = *store_, moment = savedUpTo_, state, clock = state_.clock,
            ticked = std::exchange(clockChanged_, false)] {
        if (state) {
            return store.save(*state, moment);
        }
        return ticked ? store.saveClock(clock) : std::nullopt;
    };
}

} // namespace nonet
