#include "ui/home/calendar.h"

#include "core/explain/names.h"
#include "core/library/daily.h"
#include "core/text/dates.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"
#include "ui/dialogs/dialog.h"
#include "ui/style/style.h"

#include <QCalendarWidget>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QTextCharFormat>

namespace nonet {
namespace {

QString describeDay(Day day, bool isSolved)
{
    QStringList facts{QLocale().toString(dateOf(day)), levelName(levelOfDay(day))};
    if (isSolved) {
        facts << Tr::tr("solved");
    }
    return facts.join(" · ");
}

/// A disc with a letter or a number, or a tick.
void paintDay(QPainter& painter, const QRectF& room, Day day, const QString& text, bool isSolved, const QColor& rim)
{
    const Theme& theme = currentTheme();
    QRectF disc(QPointF(), QSizeF(1, 1) * (std::min({room.width(), room.height(), textSize() * 2.8}) - 4));
    disc.moveCenter(room.center());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(theme.key);
    painter.setPen(Qt::NoPen);
    painter.drawEllipse(disc);
    painter.setFont(themeFont(textSize() * 0.9, QFont::DemiBold));
    painter.setPen(day > today() ? mixed(theme.key, theme.muted, 0.5) : theme.text);
    isSolved ? paintProgressRing(painter, disc, 1) : painter.drawText(disc, Qt::AlignCenter, text);
    if (rim.isValid() || day == today()) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(rim.isValid() ? rim : theme.accent, 2));
        painter.drawEllipse(disc);
    }
}

class PuzzleCalendar : public QCalendarWidget {
public:
    explicit PuzzleCalendar(std::set<Day> solved) : solved_(std::move(solved))
    {
        setMaximumDate(QDate::currentDate());
        setVerticalHeaderFormat(NoVerticalHeader);
        // The levels rise from Monday on.
        setFirstDayOfWeek(Qt::Monday);
        setWeekdayTextFormat(Qt::Saturday, {});
        setWeekdayTextFormat(Qt::Sunday, {});
        QTextCharFormat header;
        header.setBackground(currentTheme().panel);
        header.setForeground(currentTheme().muted);
        setHeaderTextFormat(header);
        setMinimumSize(QSize(28, 23) * textSize());
        for (const auto& [name, symbol] :
             {std::pair("qt_calendar_prevmonth", Symbol::Previous), std::pair("qt_calendar_nextmonth", Symbol::Next)}) {
            if (auto* button = findChild<QAbstractButton*>(name)) {
                button->setIcon(iconOf(symbol));
            }
        }
    }

protected:
    void paintCell(QPainter* painter, const QRect& rect, QDate date) const override
    {
        painter->save();
        painter->fillRect(rect, currentTheme().panel);
        if (date.month() == monthShown()) {
            paintDay(*painter, rect, dayOf(date), asText(date.day()), solved_.contains(dayOf(date)),
                     date == selectedDate() ? currentTheme().text : QColor());
        }
        painter->restore();
    }

private:
    std::set<Day> solved_;
};

} // namespace

DayButton::DayButton(const std::function<void(Day)>& chosen)
{
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    connect(this, &QAbstractButton::clicked, this, [this, chosen] { chosen(day_); });
}

void DayButton::present(Day day, bool isSolved)
{
    day_ = day;
    isSolved_ = isSolved;
    setText(describeDay(day, isSolved));
    setToolTip(text());
    setEnabled(day <= today());
    update();
}

QSize DayButton::sizeHint() const
{
    return QSize(1, 1) * textSize() * 2.5;
}

void DayButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintDay(painter, rect(), day_, QLocale().standaloneDayName(dateOf(day_).dayOfWeek(), QLocale::NarrowFormat),
             isSolved_, hasFocus() || (underMouse() && isEnabled()) ? currentTheme().text : QColor());
}

void showCalendar(QWidget& parent, const std::set<Day>& solved, const std::function<void(Day)>& chosen)
{
    auto* dialog = new Dialog(parent, Tr::tr("Puzzles of past days"));
    auto* calendar = new PuzzleCalendar(solved);
    QLabel* chosenDay = makeLabel(describeDay(today(), solved.contains(today())));
    const Handler play = dialog->closingThen([calendar, chosen] { chosen(dayOf(calendar->selectedDate())); });
    QObject::connect(calendar, &QCalendarWidget::selectionChanged, dialog, [=] {
        const Day day = dayOf(calendar->selectedDate());
        chosenDay->setText(describeDay(day, solved.contains(day)));
    });
    QObject::connect(calendar, &QCalendarWidget::activated, dialog, play);
    dialog->setContent(makeColumn({{calendar, 1}, chosenDay}, kPadding - 4), Tr::tr("Close"),
                       makeButton(Tr::tr("Play"), play));
    calendar->setFocus();
    dialog->open();
}

} // namespace nonet
