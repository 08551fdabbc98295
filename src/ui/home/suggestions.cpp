#include "ui/home/suggestions.h"

#include "core/course/plan.h"
#include "core/explain/game_text.h"
#include "core/explain/names.h"
#include "core/library/daily.h"
#include "core/text/dates.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"
#include "ui/style/style.h"

#include <QLabel>
#include <QPushButton>

namespace nonet {

ContinueCard::ContinueCard(const Home& home) : home_(home)
{
    title_->setMinimumWidth(1);
    QPushButton* resume = makeButton(
        Tr::tr("Resume"),
        [this] {
            home_.controller.setPaused(false);
            home_.navigator.returnToGame();
        },
        "primary");
    resume->setAutoDefault(true);
    dressAsCard(*this,
                makeRow({picture_,
                         {makeColumn({makeLabel(/*: Above the game in progress. */ Tr::tr("In progress"), "muted"),
                                      title_, standing_, nullptr, resume},
                                     2),
                          1}},
                        kPadding - 4));
}

void ContinueCard::refresh()
{
    const Game& game = home_.controller.game();
    setVisible(home_.controller.hasUnfinishedGame());
    if (!isHidden()) {
        // A pause hides the board, here too.
        picture_->present(home_.controller.isPaused() ? Puzzle::withoutRules(game.puzzle().ruleset().layout)
                                                      : game.puzzle(),
                          home_.controller.isPaused() ? Grid() : game.entries());
        title_->setText(titleOf(game));
        standing_->setText(standingOf(game));
    }
}

void ContinueCard::resizeEvent(QResizeEvent* /*event*/)
{
    picture_->setFixedSize(QSize(1, 1) * std::min(textSize() * 10.5, width() * 0.42));
    picture_->setVisible(width() > textSize() * 21);
}

TodayCard::TodayCard(const Home& home) : home_(home), play_(home.stage.commands.button(Command::Today, {}))
{
    const auto playDay = [this](Day day) { home_.starter.playDay(day); };
    QBoxLayout* week = makeRow({}, 2);
    for (DayButton*& day : days_) {
        week->addWidget(day = new DayButton(playDay), 1);
    }
    QPushButton* calendar = makeButton(
        Tr::tr("Calendar"), [this, playDay] { showCalendar(*this, home_.stage.profile.state().solvedDays, playDay); });
    calendar->setAutoDefault(true);

    midnight_.callOnTimeout(this, &TodayCard::refresh);
    dressAsCard(*this, makeColumn({makeRow({{onOneLine(makeLabel(Tr::tr("Today"), "muted")), 1}, level_}), title_,
                                   nullptr, week, nullptr, makeRow({{play_, 1}, {calendar, 1}})},
                                  2));
}

void TodayCard::refresh()
{
    const std::set<Day>& solved = home_.stage.profile.state().solvedDays;
    const Day now = today();
    // Often enough to notice, also after the computer has slept.
    midnight_.start(std::chrono::minutes(1));
    title_->setText(
        fill(/*: A day of the week as %1. */ Tr::tr("%1's puzzle"), QLocale().dayName(dateOf(now).dayOfWeek())));
    level_->setText(levelName(levelOfDay(now)));
    level_->setStyleSheet("color: " + currentTheme().ofLevel(levelOfDay(now)).name());
    Day day = mondayOf(now);
    for (DayButton* button : days_) {
        button->present(day, solved.contains(day));
        day += std::chrono::days(1);
    }
    play_->setText(solved.contains(now) ? Tr::tr("Play again") : Tr::tr("Play"));
}

LessonCard::LessonCard(const Home& home)
    : home_(home), start_(makeButton({},
                                     [this] {
                                         const Lesson* lesson = nextLesson(home_.skill(), today());
                                         lesson != nullptr ? home_.school.teach(*lesson)
                                                           : home_.stage.commands.action(Command::MixedDrill).trigger();
                                     })),
      test_(home.stage.commands.button(Command::Placement, /*: Leads to the placement test. */ Tr::tr("Test me"))),
      due_(home.stage.commands.button(Command::ReviewDue, {}))
{
    start_->setAutoDefault(true);
    start_->setObjectName("nextLesson");
    test_->setToolTip(Tr::tr("A short test finds the place for you to start."));
    dressAsCard(*this,
                makeColumn({caption_, title_, reason_, nullptr, makeRow({{start_, 1}, {test_, 1}, {due_, 1}})}, 2));
}

void LessonCard::refresh()
{
    const Skill& skill = home_.skill();
    const Lesson* lesson = nextLesson(skill, today());
    const bool isNew = lesson == &course().front().lessons.front();
    const auto due = static_cast<int>(skill.dueOn(today()).size());
    caption_->setText(isNew ? Tr::tr("New to Sudoku?") : Tr::tr("Your next lesson"));
    title_->setText(lesson != nullptr ? lesson->title() : Tr::tr("Mixed practice"));
    if (lesson == nullptr) {
        reason_->setText(Tr::tr("You have been through the whole course."));
    } else if (lesson->subject() && skill.memoryOf(*lesson->subject(), today()).missed > 0) {
        reason_->setText(standingIn(*lesson->subject(), skill, today()));
    } else {
        reason_->setText(lesson->summary());
    }
    start_->setText(isNew ? Tr::tr("First lesson") : Tr::tr("Start"));
    setLook(*start_, !home_.controller.hasUnfinishedGame() ? "primary" : "");
    test_->setVisible(due == 0 && skill.lessonsDone.empty() && skill.lessonsKnown.empty());
    due_->setVisible(due > 0);
    due_->setText(Tr::tr("Review %n due", nullptr, due));
}

} // namespace nonet
