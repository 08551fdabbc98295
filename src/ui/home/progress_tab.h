#pragma once

#include "ui/home/home.h"
#include "ui/home/time_chart.h"
#include "ui/panels/kind_chooser.h"

#include <QWidget>

class QTreeWidget;

namespace nonet {

/// What the player has mastered, and how their times have gone.
class ProgressTab : public QWidget {
public:
    explicit ProgressTab(const Home& home);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Kind kindAt(Level level) const { return {board_->variants(), board_->boardSize(), level}; }
    void showTechniques();
    void showLevels(Level selected);
    void showTimes(const Kind& kind);

    const Home& home_;
    Results results_;
    QLabel* summary_ = makeLabel({}, "muted");
    QBoxLayout* techniques_ = makeColumn({}, kSpacing + 4);
    QPushButton* weakest_;
    BoardChooser* board_;
    QTreeWidget* levels_;
    TimeChart* weeks_;
    TimeChart* latest_;
    JobSlot reading_;
};

} // namespace nonet
