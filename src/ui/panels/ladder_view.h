#pragma once

#include <QWidget>

namespace nonet {

/// The trainer's rungs, with the current one marked and those below it ticked off.
class LadderView : public QWidget {
public:
    explicit LadderView(QWidget& panel);

    void setRung(int rung);

protected:
    void paintEvent(QPaintEvent* event) override;
    /// Follows the height of its panel: a small window has room only for a strip.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int rung_ = 1;
};

} // namespace nonet
