#pragma once

#include "ui/activities/activity.h"
#include "ui/activities/doses.h"
#include "ui/activities/flashback.h"
#include "ui/activities/game_controller.h"

namespace nonet {

/// The hints of a game: finds one, gives it in doses, and applies it when asked. It lasts for as long as
/// the situation that it was found in.
class Coach : public QObject {
    Q_OBJECT

public:
    Coach(GameController& controller, const Stage& stage);

    bool isActive() const { return hint() != nullptr || doses_.isPending(); }
    const Hint* hint() const
    {
        const Doses* doses = doses_.get();
        return doses != nullptr ? &doses->hint() : nullptr;
    }
    bool canApply() const { return hint() != nullptr && doses_.get()->isLast() && flashback_.hint() == nullptr; }
    const Flashback& flashback() const { return flashback_; }

    /// A new hint, or the next dose of the current one.
    void ask();
    /// Starts on the first step towards the digit of a cell, or gives its next dose.
    void askAbout(Cell cell);
    bool canOfferAnother() const { return hint() != nullptr && hint()->step() != nullptr && !hasRunOutOfOthers(); }
    /// A step with another effect than those that have been given for this board.
    void offerAnother();
    /// Starts on a hint that someone else has found.
    void give(Hint hint);
    void apply();
    /// Ends a flashback, or else the hint.
    void stepBack();
    void dismiss();
    CardContent card();

signals:
    void changed();

private:
    using Search = std::function<std::optional<Hint>(const Situation&, const Cancel&)>;

    void request(const Search& search);
    bool hasRunOutOfOthers() const;
    QString leadFor(const Step& step) const;
    void announce();

    GameController& controller_;
    const Stage& stage_;
    Derived<Situation, Doses> doses_;
    Flashback flashback_;
    // What the hint on show answers.
    std::optional<Cell> askedCell_;
    std::vector<Step> passedOver_;
};

} // namespace nonet
