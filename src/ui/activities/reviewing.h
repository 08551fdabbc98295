#pragma once

#include "core/learn/review.h"
#include "ui/activities/activity.h"
#include "ui/panels/level_list.h"
#include "ui/panels/timeline.h"

#include <QTimer>

namespace nonet {

/// A finished game along its clock: a replay, the moments worth a look, and one piece of advice.
class Reviewing : public Activity {
    Q_OBJECT

public:
    explicit Reviewing(const Stage& stage);

    void open(const Game& game);

    void updatePanel() override;
    BoardScene scene() const override;
    StatusText status() const override;
    std::optional<Puzzle> puzzle() const override { return game_.puzzle(); }
    std::optional<Document> document() const override;
    Handler handlerFor(Command command) override;
    std::optional<Technique> techniqueOnShow() const override;
    void setShown(bool shown) override;

signals:
    void left();
    void lessonWanted(nonet::Technique technique);
    void puzzleWanted(nonet::Kind kind);

private:
    void list();
    /// Null during the replay, and at the advice.
    const Episode* episode() const;
    bool isAtAdvice() const { return review_ && list_->chosenIndex() == std::ssize(review_->episodes); }
    void turnTo(int row);
    void seek(int milliseconds);
    void showMove(int move);
    void replayOn();
    void toggleReplay();
    CardContent adviceCard();

    Game game_;
    int move_ = 0;
    std::optional<Review> review_;
    Timeline* timeline_ = new Timeline;
    QToolButton* play_;
    LevelList* list_;
    QTimer replay_;
    JobSlot working_;
};

} // namespace nonet
