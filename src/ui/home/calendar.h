#pragma once

#include "core/play/journal.h"

#include <QAbstractButton>
#include <functional>
#include <set>

namespace nonet {

// The puzzles of past days. A day that was left out looks like any other.

/// One day of this week. Those still to come are disabled.
class DayButton : public QAbstractButton {
public:
    explicit DayButton(const std::function<void(Day)>& chosen);
    void present(Day day, bool isSolved);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {sizeHint().width() / 2, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Day day_;
    bool isSolved_ = false;
};

void showCalendar(QWidget& parent, const std::set<Day>& solved, const std::function<void(Day)>& chosen);

} // namespace nonet
