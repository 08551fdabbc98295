#pragma once

#include <QWidget>

namespace nonet {

/// The trainer's rungs, with the current one marked and those below it ticked off.
class LadderView : public QWidget {
public:
    LadderView();

    void setRung(int rung);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int rung_ = 1;
};

} // namespace nonet
