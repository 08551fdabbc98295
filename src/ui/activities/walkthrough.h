#pragma once

#include "core/learn/review.h"
#include "ui/activities/activity.h"
#include "ui/activities/flashback.h"
#include "ui/panels/level_list.h"

namespace nonet {

/// A list of moments to look at, each on the board with its explanation: the way to a solution, or the review of a
/// game. It changes nothing.
class Walkthrough : public Activity {
    Q_OBJECT

public:
    explicit Walkthrough(const Stage& stage);

    using Source = std::function<Situation()>;

    /// Both follow their source: what is on show is always worked out from what it gives now. `title` is for the
    /// status line, and `wayBack` for the button that leaves.
    void solve(Source source, const QString& title, const QString& wayBack);
    void review(Source source, const Game& game, const QString& title);

    void updatePanel() override;
    BoardScene scene() const override;
    StatusText status() const override;
    std::optional<Puzzle> puzzle() const override { return current().position.puzzle(); }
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

    using Moments = std::vector<Moment>;
    using Work = std::function<Moments(const Situation&, const Cancel&)>;

    static Moments momentsOfPath(const Situation& situation, const Cancel& cancel);
    static Moment solutionMoment(const Position& solved);
    static Moments momentsOfReview(const Review& review, const Position& solved);

    void begin(Source source, Work work, const QString& title, const QString& wayBack);
    void catchUp();
    void listMoments();
    /// A stand-in until they are worked out.
    const Moments& moments() const
    {
        const Moments* ready = moments_.get();
        return ready != nullptr ? *ready : waiting_;
    }
    const Moment& current() const;
    std::vector<Chip> chipsFor(const Hint& hint);
    Handler goingTo(int row);
    int nextHardRow() const;

    Source source_;
    Work work_;
    Derived<Situation, Moments> moments_;
    Moments waiting_;
    Flashback flashback_;
    QString title_;
    LevelList* list_;
    QPushButton* back_;
    std::map<Command, QAbstractButton*> arrows_;
};

} // namespace nonet
