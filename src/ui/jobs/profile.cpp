#include "ui/jobs/profile.h"

namespace nonet {
namespace {

// Long enough to gather a burst of keys into one save.
constexpr int kSaveDelayMs = 150;
constexpr int kRetryDelayMs = 3000;

} // namespace

Profile::Profile(const QString& folder, Access access) : store_(folder)
{
    Store::Loaded loaded = access == Access::Own ? store_.load() : store_.borrow();
    state_ = std::move(loaded.state);
    (store_.isFrozen() ? saveProblem_ : warning_) = loaded.warning;
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Profile::save);
}

Profile::~Profile()
{
    writer_.waitForDone();
    stateChanged_ = stateChanged_ || writing_.isRunning();
    takeWriting()();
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
                       const bool known = std::exchange(failing_, failure.has_value());
                       if (failure) {
                           edit();
                       }
                       if (failing_ != known) {
                           saveProblem_ = failure.value_or(QString());
                           emit saveProblemChanged(saveProblem_);
                       }
                   });
}

std::function<std::optional<QString>()> Profile::takeWriting()
{
    const auto state = std::exchange(stateChanged_, false) ? std::make_shared<const SavedState>(state_) : nullptr;
    return [&store = store_, state, clock = state_.clock, ticked = std::exchange(clockChanged_, false)] {
        if (state) {
            return store.save(*state);
        }
        return ticked ? store.saveClock(clock) : std::nullopt;
    };
}

} // namespace nonet
