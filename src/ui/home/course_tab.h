#pragma once

#include "ui/home/home.h"

#include <QWidget>

namespace nonet {

/// The chapters of the course, and the lessons of one of them. Nothing is locked.
class CourseTab : public QWidget {
public:
    explicit CourseTab(const Home& home);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class ChapterButton;

    void refresh();
    QWidget* makeLessonCard(const Lesson& lesson, bool isNext);
    QWidget* makeRelativeCard(Technique technique);

    const Home& home_;
    /// The chapter on show follows the next lesson whenever that changes.
    const Lesson* next_ = nullptr;
    QButtonGroup* chapters_;
    std::vector<ChapterButton*> buttons_;
    QBoxLayout* lessons_ = makeColumn({}, kSpacing + 3);
    QScrollArea* page_;
};

} // namespace nonet
