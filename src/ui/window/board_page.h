#pragma once

#include "ui/activities/activity.h"

class QStackedLayout;

namespace nonet {

/// The board, as large as it can be, and the side panel level with it.
class BoardPage : public QWidget {
    Q_OBJECT

public:
    enum class Tab { Play, Explore, Steps, Trainer };

    BoardPage(BoardWidget& board, const Commands& commands);

    /// Back from a page that has borrowed it.
    void takeBoard();
    /// Without a tab, the row of tabs is hidden.
    void showPanel(QWidget* panel, std::optional<Tab> tab, bool canSolve, bool canTrain);
    /// Gives the board all the room that the panel leaves.
    void setWide(bool wide);

signals:
    void tabChosen(nonet::BoardPage::Tab tab);

protected:
    bool event(QEvent* event) override;
    /// Digits and arrows reach the board from wherever the focus is.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();

    BoardWidget& board_;
    const Commands& commands_;
    bool isWide_ = false;
    QWidget* side_ = new QWidget(this);
    Segments* tabs_;
    QStackedLayout* panels_;
};

} // namespace nonet
