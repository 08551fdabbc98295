#include "ui/home/course_tab.h"

#include "core/course/plan.h"
#include "core/explain/names.h"
#include "core/text/dates.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"
#include "ui/home/mastery_gauge.h"
#include "ui/style/style.h"

#include <QButtonGroup>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QTimer>

namespace nonet {
namespace {

/// A lesson's pattern, on three by three cells.
class Sketch : public QWidget {
public:
    explicit Sketch(QString marks) : marks_(std::move(marks)) { setFixedSize(QSize(1, 1) * textSize() * 3.6); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        const double cell = width() / 3.0;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.window);
        painter.drawRoundedRect(rect(), 5, 5);
        for (const int line : {qRound(cell), qRound(2 * cell)}) {
            painter.fillRect(line, 0, 1, height(), theme.thinLine);
            painter.fillRect(0, line, width(), 1, theme.thinLine);
        }
        for (int index = 0; index < marks_.size(); ++index) {
            const auto [row, column] = std::div(index, 3);
            painter.setBrush(marks_[index] == 'o' ? theme.accent : QBrush());
            painter.setPen(marks_[index] == 'x' ? QPen(theme.warning, cell / 9) : QPen(Qt::NoPen));
            painter.drawEllipse(QPointF(column + 0.5, row + 0.5) * cell, cell * 0.27, cell * 0.27);
        }
    }

private:
    QString marks_;
};

QPushButton* makeCardButton(const QString& text, const Handler& onClick, const char* look = "")
{
    QPushButton* button = makeButton(text, onClick, look);
    button->setAutoDefault(true);
    button->setMinimumWidth(qRound(textSize() * 7.8));
    return button;
}

LayoutPart titled(const QString& title, const QString& caption)
{
    return {makeColumn({nullptr, makeHeading(title, "small"), makeLabel(caption, "muted"), nullptr}, 1), 1};
}

} // namespace

class CourseTab::ChapterButton : public QPushButton {
public:
    explicit ChapterButton(const QString& title) : QPushButton(title)
    {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setLook(*this, "row");
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setMinimumHeight(qRound(textSize() * 2.9));
        setMaximumHeight(qRound(textSize() * 4));
    }

    void setDone(int done, int lessons)
    {
        share_ = static_cast<double>(done) / lessons;
        setAccessibleDescription(fill(Tr::tr("%1 of %n lesson(s)", nullptr, lessons), done));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStylePainter painter(this);
        QStyleOptionButton option;
        initStyleOption(&option);
        option.text.clear();
        painter.drawControl(QStyle::CE_PushButton, option);
        const double middle = height() / 2.0;
        const double unit = textSize();
        paintProgressRing(painter, QRectF(unit * 0.8, middle - unit, 2 * unit, 2 * unit), share_);
        painter.setFont(themeFont(unit, QFont::DemiBold));
        painter.setPen(currentTheme().text);
        painter.drawText(QPointF(unit * 3.6, middle - unit * 0.2), text());
        painter.setFont(themeFont(unit * 0.9));
        painter.setPen(currentTheme().muted);
        painter.drawText(QPointF(unit * 3.6, middle + unit), accessibleDescription());
    }

private:
    double share_ = 0;
};

CourseTab::CourseTab(const Home& home) : home_(home), chapters_(new QButtonGroup(this)), page_(makeScrolling(lessons_))
{
    QBoxLayout* list = makeColumn({}, 0);
    for (const Chapter& chapter : course()) {
        chapters_->addButton(buttons_.emplace_back(new ChapterButton(chapter.title())), list->count());
        list->addWidget(buttons_.back(), 1);
    }
    list->addStretch();
    buttons_.front()->setChecked(true);
    const Commands& commands = home.stage.commands;
    QScrollArea* scrolling = makeScrolling(list);
    scrolling->setFocusPolicy(Qt::NoFocus);
    auto* side = new QWidget;
    side->setFixedWidth(qRound(textSize() * 15.5));
    side->setLayout(makeColumn({{scrolling, 1}, commands.button(Command::Guide, Tr::tr("Look up a technique"))}));
    setLayout(makeRow({side, {page_, 1}}, kPadding + 4));
    setFocusProxy(page_);
    connect(chapters_, &QButtonGroup::idClicked, this, [this] {
        refresh();
        page_->verticalScrollBar()->setValue(0);
    });
    connect(&home.stage.profile, &Profile::skillChanged, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

void CourseTab::showEvent(QShowEvent* /*event*/)
{
    if (const Lesson* next = nextLesson(home_.skill(), today());
        std::exchange(next_, next) != next && next != nullptr) {
        buttons_[chapterOf(*next)]->setChecked(true);
    }
    refresh();
}

void CourseTab::refresh()
{
    const Skill& skill = home_.skill();
    for (std::size_t index = 0; index < course().size(); ++index) {
        const std::vector<Lesson>& lessons = course()[index].lessons;
        const auto done =
            std::ranges::count_if(lessons, [&](const Lesson& lesson) { return isSettled(lesson, skill, today()); });
        buttons_[index]->setDone(static_cast<int>(done), static_cast<int>(lessons.size()));
    }
    const Chapter& chapter = course()[chapters_->checkedId()];
    const Commands& commands = home_.stage.commands;
    clearLayout(*lessons_);
    lessons_->addLayout(makeRow({{makeHeading(chapter.title(), "large"), 1},
                                 commands.button(Command::Placement, Tr::tr("Placement test"), "link"),
                                 commands.button(Command::MixedDrill, Tr::tr("Mixed practice"), "link")}));
    lessons_->addWidget(makeLabel(chapter.summary(), "muted"));
    const Lesson* next = nextLesson(skill, today());
    for (const Lesson& lesson : chapter.lessons) {
        lessons_->addWidget(makeLessonCard(lesson, &lesson == next));
    }
    lessons_->addSpacing(kSpacing);
    lessons_->addWidget(makeCard(makeRow(
        {titled(Tr::tr("Put it together"), Tr::tr("A whole puzzle that needs this chapter and nothing harder.")),
         makeCardButton(Tr::tr("Play"), [this, &chapter] { home_.starter.fulfil(chapter.puzzle()); })})));
    if (!chapter.further.empty()) {
        lessons_->addSpacing(kSpacing);
        lessons_->addWidget(makeHeading(Tr::tr("Relatives, to read up and practise"), "small"));
    }
    for (const Technique technique : chapter.further) {
        if (technique != Technique::Trial) {
            lessons_->addWidget(makeRelativeCard(technique));
        }
    }
    lessons_->addStretch(1);
}

QWidget* CourseTab::makeLessonCard(const Lesson& lesson, bool isNext)
{
    const Skill& skill = home_.skill();
    const std::optional<Technique> subject = lesson.subject();
    const bool settled = isSettled(lesson, skill, today());
    const QString standing = subject && (settled || isNext) ? standingIn(*subject, skill, today()) : QString();
    const Handler teach = [this, &lesson] { home_.school.teach(lesson); };
    QBoxLayout* row =
        makeRow({new Sketch(lesson.sketch()), titled(lesson.title(), standing.isEmpty() ? lesson.summary() : standing)},
                kPadding - 2);
    if (subject && skill.stageOf(*subject, today()) > 0) {
        row->addWidget(new MasteryGauge(*subject, skill));
    } else if (settled) {
        row->addWidget(new MasteryGauge(skill.lessonsDone.contains(lesson.key())
                                            ? /*: Of a lesson. */ Tr::tr("Done")
                                            : /*: Of a lesson. */ Tr::tr("Skipped"),
                                        subject ? 1 : Skill::kStages));
    }
    QPushButton* take =
        makeCardButton(settled && !isNext ? /*: Takes a lesson again. */ Tr::tr("Repeat") : Tr::tr("Start"), teach,
                       isNext ? "primary" : "");
    take->setObjectName(QString::fromStdString(lesson.key()));
    if (subject && settled && !isNext) {
        setLook(*take, "link");
        row->addLayout(makeColumn(
            {nullptr, makeCardButton(Tr::tr("Practise"), [this, subject] { home_.school.practise(*subject); }), take,
             nullptr},
            0));
    } else {
        row->addWidget(take);
    }
    QFrame* card = makeCard(row);
    setPadding(*row, {kPadding - 4, kSpacing + 3, kPadding, kSpacing + 3});
    if (isNext) {
        QTimer::singleShot(0, card, [this, card] { page_->ensureWidgetVisible(card, 0, 0); });
    }
    setLook(*card, isNext ? "chosenCard" : "card");
    return card;
}

QWidget* CourseTab::makeRelativeCard(Technique technique)
{
    return makeCard(
        makeRow({{makeLabel(techniqueName(technique)), 1},
                 new MasteryGauge(technique, home_.skill()),
                 makeButton(/*: Opens the guide. */ Tr::tr("Read"), [this, technique] { home_.stage.learn(technique); },
                            "link"),
                 makeCardButton(Tr::tr("Practise"), [this, technique] { home_.school.practise(technique); })},
                kPadding - 2));
}

} // namespace nonet
