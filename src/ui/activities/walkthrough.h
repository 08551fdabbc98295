#pragma once

#include "core/play/review.h"
#include "ui/activities/activity.h"
#include "ui/panels/level_list.h"

namespace nonet {

/// A list of moments to look at, each on the board with its explanation: the way to a solution, or the review of a
/// game. It changes nothing.
class Walkthrough : public Activity {
    Q_OBJECT

public:
    explicit Walkthrough(const Stage& stage);

    /// `title` is for the status line, and `wayBack` for the button that leaves.
    void solve(const Progress& progress, const Grid& solution, const QString& title, const QString& wayBack);
    void review(const Game& game, const QString& title);

    void updatePanel() override;
    BoardScene scene() const override;
    StatusText status() const override;
    std::optional<Document> document() const override;
    Handler handlerFor(Command command) override;
    std::optional<Technique> techniqueOnShow() const override { return current().technique(); }
    void setShown(bool shown) override;

signals:
    void left();

private:
    struct Moment {
        QString label;
        QString remark;
        Position position;
        Explanation explanation; ///< For a moment without a hint.
        std::optional<Hint> hint;
        QString lead;

        std::optional<Technique> technique() const { return hint ? hint->technique() : std::nullopt; }
    };

    void begin(const Position& position, const QString& title, const QString& wayBack);
    void showPath(Position position, const std::vector<Step>& steps);
    void showReview(const Review& review);
    void setMoments(std::vector<Moment> moments);
    const Moment& current() const;
    Handler goingTo(int row);
    int nextHardRow() const;

    std::vector<Moment> moments_;
    QString title_;
    LevelList* list_;
    QPushButton* back_;
    std::map<Command, QAbstractButton*> arrows_;
    JobSlot working_;
};

} // namespace nonet
