#pragma once

#include "ui/panels/commands.h"
#include "ui/panels/kind_chooser.h"
#include "ui/panels/kind_tile.h"

namespace nonet {

/// The one screen on which a game is chosen.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(const Commands& commands);

    void setKind(const Kind& kind);
    void setWaiting(bool waiting);
    void setCanGoBack(bool can) { back_->setVisible(can); }
    void focusLevel() { levels_->focus(kind_.level); }
    /// Where the window's notices go while this page is on show.
    QBoxLayout& noticePlace() const { return *noticePlace_; }

signals:
    void boardChanged(nonet::Kind kind);
    void chosen(nonet::Kind kind);
    void moreKindsWanted();

private:
    QBoxLayout* makeTiles();

    Kind kind_;
    std::vector<KindTile*> tiles_;
    KindTile* more_ = new KindTile(Variant::Thermo);
    SizeChooser* sizes_;
    LevelButtons* levels_;
    QLabel* rules_ = makeLabel({}, "muted");
    QWidget* waiting_ = new QWidget;
    QPushButton* back_ = nullptr;
    QBoxLayout* noticePlace_ = makeColumn({});
};

} // namespace nonet
