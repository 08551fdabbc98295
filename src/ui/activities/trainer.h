#pragma once

#include "core/play/trainer.h"
#include "ui/activities/coach.h"
#include "ui/panels/number_pad.h"

namespace nonet {

/// Walks the rungs of the ladder with the player, and has them show each find on the board.
class Trainer : public QObject {
    Q_OBJECT

public:
    Trainer(GameController& controller, Coach& coach, const Stage& stage);

    bool isOn() const { return state().on; }
    void setOn(bool on);
    bool asks() const { return isReady() && !state().awaitsMove; }
    bool awaitsMove() const { return isOn() && state().awaitsMove; }
    /// Looks at the current rung, unless it has for the board as it is. Call it before showing the trainer.
    void catchUp();
    /// The step that the player has just found, which is drawn until they go on.
    const Hint* found() const { return drawsFound_ ? found_.get() : nullptr; }
    /// Its drawing, for the board as it is now. There must be such a step.
    Highlights foundPattern() const;
    /// Says so if that step has just removed this candidate, which a player who strikes its others too does not mean to
    /// place.
    bool hasJustRemoved(Candidate candidate);

    void answer(bool applies);
    void attempt(Attempt attempt);
    /// Hands the coach the mistake, or an instance of the current rung. False if there is neither.
    bool nudge();
    /// The reaction to the last answer or move goes on top of whichever card is on show.
    void addReaction(CardContent& content) const;
    CardContent card();

signals:
    void changed();
    /// The mode in which to show the awaited move; nothing once no move is awaited.
    void wantsMode(std::optional<nonet::InputMode> mode);

private:
    struct Question {
        Situation situation;
        int rung = 1;

        friend bool operator==(const Question&, const Question&) = default;
    };

    /// What applies on the current rung.
    struct Survey {
        Position position;
        std::optional<Hint> mistake;
        std::vector<Step> instances;
    };

    const TrainerState& state() const { return controller_.game().trainer(); }
    bool isReady() const;
    void setState(const TrainerState& state);
    /// Only while the trainer is on, so that other players do not pay for it with every move.
    void rememberBoard();
    /// Starts from the first rung again if a digit or a candidate has changed. Other notes and colours do not count.
    void followBoard();
    void awaitMove();
    void lendMode();
    void answerAttempt(Attempt attempt, const Judgement& judgement);
    void react(const QString& text, bool corrects = false);

    GameController& controller_;
    Coach& coach_;
    const Stage& stage_;
    Derived<Question, Survey> survey_;
    Derived<Situation, Judgement> judgement_;
    Derived<Situation, Hint> found_;
    std::pair<Grid, Marks> board_;
    QString reaction_;
    bool corrects_ = false;
    bool drawsFound_ = false;
    bool modeLent_ = false;
};

} // namespace nonet
