#pragma once

#include "ui/panels/commands.h"
#include "ui/panels/kind_chooser.h"

namespace nonet {

/// The one screen on which a game is chosen.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(const Commands& commands);

    void setKind(const Kind& kind);
    void setWaiting(bool waiting);
    void setCanGoBack(bool can) { back_->setVisible(can); }
    void focusLevel() { levels_->focus(level_); }
    /// Where the window's notices go while this page is on show.
    QBoxLayout& noticePlace() const { return *noticePlace_; }

signals:
    void boardChanged(nonet::Kind kind);
    void chosen(nonet::Kind kind);

private:
    Kind kindAt(Level level) const { return {board_->variant(), board_->boardSize(), level}; }

    Level level_ = Level::Beginner;
    BoardChooser* board_;
    LevelButtons* levels_;
    QLabel* rules_ = makeLabel({}, "muted");
    QWidget* waiting_ = new QWidget;
    QPushButton* back_ = nullptr;
    QBoxLayout* noticePlace_ = makeColumn({});
};

} // namespace nonet
