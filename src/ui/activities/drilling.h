#pragma once

#include "core/course/course.h"
#include "core/learn/drill.h"
#include "core/play/game.h"
#include "core/play/trainer.h"
#include "ui/activities/activity.h"
#include "ui/activities/doses.h"
#include "ui/panels/number_pad.h"
#include "ui/school/lesson_header.h"

namespace nonet {

/// What is to be practised, and what comes of it.
struct Round {
    struct Item {
        Technique technique = Technique::FullHouse;
        std::optional<Dose> help; ///< Given from the start. Such a find says nothing about the player.
    };

    QString title;
    std::vector<Item> items;
    bool isNamed = true;
    bool isTest = false; ///< There are no hints, and it ends at the first miss.
    /// With the number of items that were found. Without it, they come again and again in any order.
    std::function<void(int)> finished;

    // For the finds of a lesson.
    const Lesson* lesson = nullptr;
    int stepsBefore = 0;
    int stepsAfter = 0;
};

/// Finding techniques, position after position.
class Drilling : public Activity {
    Q_OBJECT

public:
    explicit Drilling(const Stage& stage);

    void begin(Round round);
    /// Null while it is being made.
    const Drill* drill() const { return drill_ ? &*drill_ : nullptr; }

    void updatePanel() override;
    BoardScene scene() const override;
    StatusText status() const override;
    std::optional<Puzzle> puzzle() const override
    {
        return drill_ ? std::optional(drill_->position.puzzle()) : std::nullopt;
    }
    std::optional<Document> document() const override;
    Handler handlerFor(Command command) override;
    std::optional<Technique> techniqueOnShow() const override
    {
        return isNamed() ? std::optional(technique_) : std::nullopt;
    }
    bool offersFilters() const override
    {
        return hasNotes() && (round_.lesson == nullptr || round_.lesson->showsFilters());
    }
    void setShown(bool shown) override;
    void typeDigit(DigitKey key) override;
    void click(const BoardClick& click) override;

signals:
    void left();

private:
    bool wantsPlacement() const { return drill_ && !drill_->instances.front().placements.empty(); }
    bool hasNotes() const
    {
        return drill_ && (!isSingle(technique_) || (round_.lesson != nullptr && round_.lesson->findsWithNotes()));
    }
    bool isNamed() const { return round_.isNamed || doses_; }
    void startItem();
    void next();
    QString prompt() const;
    void attempt(Attempt attempt);
    void answerAttempt(Attempt attempt, const Judgement& judgement);
    void mark(const std::function<bool(Game&)>& change);
    void setColouring(bool colouring);
    void nudge();
    void record(Technique technique);
    CardContent currentCard();

    Round round_;
    int index_ = 0;
    std::map<Technique, std::size_t, ByRank> turns_;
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
    int misses_ = 0;
    bool finished_ = false;
    bool hasSelected_ = false;
    NumberPad* pad_ = new NumberPad;
    LessonHeader* header_;
    Segments* modes_;
    FilterBar* filterBar_;
    JobSlot making_;
    JobSlot judging_;
};

} // namespace nonet
