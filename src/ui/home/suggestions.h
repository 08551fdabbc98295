#pragma once

#include "ui/board/miniature.h"
#include "ui/home/calendar.h"
#include "ui/home/home.h"

#include <QFrame>
#include <QTimer>

namespace nonet {

// The cards at the top of the home page.

/// The game in progress. It hides while there is none.
class ContinueCard : public QFrame {
public:
    explicit ContinueCard(const Home& home);
    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    const Home& home_;
    Miniature* picture_ = new Miniature;
    QLabel* title_ = makeHeading();
    QLabel* standing_ = makeLabel({}, "muted");
};

/// Today's puzzle, and the days of this week.
class TodayCard : public QFrame {
public:
    explicit TodayCard(const Home& home);
    void refresh();

private:
    const Home& home_;
    QLabel* title_ = onOneLine(makeHeading());
    QLabel* level_ = onOneLine(makeLabel());
    std::array<DayButton*, 7> days_{};
    QPushButton* play_;
    QTimer midnight_;
};

/// The lesson that the coach would take next, and what is due.
class LessonCard : public QFrame {
public:
    explicit LessonCard(const Home& home);
    void refresh();

private:
    const Home& home_;
    QLabel* caption_ = onOneLine(makeLabel({}, "muted"));
    QLabel* title_ = makeHeading();
    QLabel* reason_ = makeLabel({}, "muted");
    QPushButton* start_;
    QPushButton* test_;
    QPushButton* due_;
};

} // namespace nonet
