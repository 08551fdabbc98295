#pragma once

#include "core/play/trainer.h"
#include "ui/activities/coach.h"

namespace nonet {

/// Walks the rungs of the ladder with the player, and has them show each find on the board.
class Trainer : public QObject {
    Q_OBJECT

public:
    Trainer(GameController& controller, Coach& coach, const Stage& stage);

    bool isOn() const { return state().on; }
    void setOn(bool on);
    bool asks() const { return isReady() && !state().awaitsMove; }
    bool awaitsMove() const { return isReady() && state().awaitsMove; }

    void answer(bool applies);
    void attempt(Attempt attempt);
    /// Hands the coach the mistake, or an instance of the current rung. False if there is neither.
    bool nudge();
    /// The reaction to the last answer or move goes on top of whichever card is on show.
    void addReaction(CardContent& content) const;
    CardContent card();

signals:
    void changed();
    /// The move to be shown removes a candidate, or places a digit.
    void wantsNotes(bool notes);

private:
    /// What applies on the current rung.
    struct Survey {
        Position position;
        std::optional<Mistake> mistake;
        std::vector<Step> instances;
    };

    const TrainerState& state() const { return controller_.game().trainer(); }
    bool isReady() const { return isOn() && survey_ && !survey_->mistake && !survey_->position.isSolved(); }
    void climbTo(int rung);
    void surveyRung();
    void awaitMove();
    void ensureNotes();
    void react(const QString& text, bool corrects = false);

    GameController& controller_;
    Coach& coach_;
    const Stage& stage_;
    std::optional<Survey> survey_;
    QString reaction_;
    bool corrects_ = false;
    bool fillingNotes_ = false;
    JobSlot surveying_;
};

} // namespace nonet
