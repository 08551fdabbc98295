#pragma once

#include "core/learn/drill.h"
#include "core/play/game.h"
#include "core/play/trainer.h"
#include "ui/activities/activity.h"
#include "ui/activities/doses.h"
#include "ui/panels/number_pad.h"

namespace nonet {

/// Practising one technique, position after position.
class Drilling : public Activity {
    Q_OBJECT

public:
    explicit Drilling(const Stage& stage);

    void practise(Technique technique);

    void updatePanel() override;
    BoardScene scene() const override;
    StatusText status() const override;
    std::optional<Puzzle> puzzle() const override
    {
        return drill_ ? std::optional(drill_->position.puzzle()) : std::nullopt;
    }
    std::optional<Document> document() const override;
    Handler handlerFor(Command command) override;
    std::optional<Technique> techniqueOnShow() const override { return technique_; }
    void setShown(bool shown) override;
    void typeDigit(DigitKey key) override;
    void click(const BoardClick& click) override;

signals:
    void left();

private:
    bool wantsPlacement() const { return drill_ && !drill_->instances.front().placements.empty(); }
    void attempt(Attempt attempt);
    void answerAttempt(Attempt attempt, const Judgement& judgement);
    void mark(const std::function<bool(Game&)>& change);
    void setColouring(bool colouring);
    void nudge();
    void record();
    CardContent currentCard();

    Technique technique_ = Technique::FullHouse;
    std::optional<Drill> drill_;
    std::optional<Doses> doses_;
    /// The position with the player's own colours and notes, none of which is an answer.
    Game scratch_;
    bool colouring_ = false;
    Colour brush_ = 1;
    QString reaction_;
    bool corrects_ = false;
    bool aided_ = false;
    bool finished_ = false;
    NumberPad* pad_ = new NumberPad;
    Segments* modes_;
    JobSlot making_;
    JobSlot judging_;
};

} // namespace nonet
