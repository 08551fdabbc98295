#pragma once

#include "core/course/script.h"
#include "ui/activities/activity.h"
#include "ui/panels/number_pad.h"
#include "ui/school/lesson_header.h"

namespace nonet {

/// The part of a lesson in which the coach leads: one sentence, one click or digit, and the next.
class Tutoring : public Activity {
    Q_OBJECT

public:
    struct Frame {
        QString title;
        int stepsBefore = 0;
        int steps = 0;
        bool hasNotes = false; ///< The modes are on show.
        bool hasFilters = false;
    };

    explicit Tutoring(const Stage& stage);

    /// Until the script is ready.
    void wait(const Frame& frame);
    /// The ending is shown after the last turn.
    void begin(const Frame& frame, Script script, CardContent ending);
    /// Null after the last.
    const Turn* turn() const { return script_ && index_ < script_->turns.size() ? &script_->turns[index_] : nullptr; }

    void updatePanel() override;
    BoardScene scene() const override;
    StatusText status() const override;
    std::optional<Puzzle> puzzle() const override
    {
        return script_ ? std::optional(shown().position.puzzle()) : std::nullopt;
    }
    std::optional<Document> document() const override;
    Handler handlerFor(Command command) override;
    std::optional<Technique> techniqueOnShow() const override
    {
        return script_ && script_->step ? std::optional(script_->step->technique) : std::nullopt;
    }
    bool offersFilters() const override
    {
        return frame_.hasFilters && script_ && shown().notes == shown().position.marks();
    }
    void typeDigit(DigitKey key) override;
    void click(const BoardClick& click) override;

signals:
    void left();
    void ended();

private:
    const Turn& shown() const { return turn() != nullptr ? *turn() : script_->end; }
    bool asks(Task::Type type) const { return turn() != nullptr && turn()->task.type == type; }
    bool isAPause() const { return asks(Task::Type::Choose) && turn()->task.options.size() == 1; }
    void prepareTurn();
    void advance();
    void object(const Objection& objection);
    void clickCell(Cell cell);
    void choose(std::size_t option);
    void press(Task::Control control);
    void followFilters();
    void showAnswer();
    QString prompt() const;
    CardContent currentCard();

    Frame frame_;
    std::optional<Script> script_;
    CardContent ending_;
    std::size_t index_ = 0;
    // What has been answered in this turn.
    CellSet clicked_;
    std::vector<Candidate> typed_;
    bool showsAnswer_ = false;
    QString reaction_;
    bool corrects_ = false;
    bool writesNotes_ = false;

    LessonHeader* header_;
    Segments* modes_;
    NumberPad* pad_ = new NumberPad;
    QPushButton* fill_;
    FilterBar* filterBar_;
};

} // namespace nonet
