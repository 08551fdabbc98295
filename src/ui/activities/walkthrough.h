#pragma once

#include "core/learn/review.h"
#include "ui/activities/activity.h"
#include "ui/activities/flashback.h"
#include "ui/activities/moments.h"
#include "ui/panels/level_list.h"

namespace nonet {

/// The way to a solution, as a list of moments, each on the board with its explanation. It changes nothing.
class Walkthrough : public Activity {
    Q_OBJECT

public:
    explicit Walkthrough(const Stage& stage);

    using Source = std::function<Situation()>;
    /// Makes these steps in a game, and goes there.
    using Playing = std::function<void(const std::vector<Step>&)>;

    /// It follows its source: what is on show is always worked out from what it gives now. `title` is for the
    /// status line, and `wayBack` for the button that leaves.
    void solve(Source source, const QString& title, const QString& wayBack, Playing playFrom);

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
    void catchUp();
    void listMoments();
    /// A stand-in until it is worked out.
    const Way& way() const;
    int currentIndex() const;
    const Moment& current() const { return way().moments[currentIndex()]; }
    std::vector<Chip> chipsFor(const Moment& moment);
    Handler goingTo(QTreeWidgetItem* row);
    Handler steppingBy(int direction);
    /// The first after the current moment, or from the start, for which this holds.
    Handler goingToFirst(const std::function<bool(const Moment&)>& matches, bool fromStart);

    Source source_;

    Playing playFrom_;
    Derived<Situation, std::vector<Way>> ways_;
    Way waiting_;
    Flashback flashback_;
    QString title_;
    std::vector<QTreeWidgetItem*> rows_; ///< One for each moment.
    Segments* length_;
    QLabel* summary_ = makeLabel({}, "muted");
    LevelList* list_;
    QPushButton* back_;
};

} // namespace nonet
