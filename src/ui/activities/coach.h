#pragma once

#include "ui/activities/activity.h"
#include "ui/activities/doses.h"
#include "ui/activities/game_controller.h"

namespace nonet {

/// The hints of a game: finds one, gives it in doses, and applies it when asked. Any edit dismisses it.
class Coach : public QObject {
    Q_OBJECT

public:
    Coach(GameController& controller, const Stage& stage);

    bool isActive() const { return doses_ || search_.isRunning(); }
    const Hint* hint() const { return doses_ ? &doses_->hint() : nullptr; }
    bool canApply() const { return doses_ && doses_->isLast(); }

    /// A new hint, or the next dose of the current one.
    void ask();
    /// Starts on a hint that someone else has found.
    void give(Hint hint);
    void apply();
    void dismiss();
    CardContent card();

signals:
    void changed();

private:
    GameController& controller_;
    const Stage& stage_;
    std::optional<Doses> doses_;
    JobSlot search_;
};

} // namespace nonet
