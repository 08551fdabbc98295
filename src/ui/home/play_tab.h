#pragma once

#include "core/text/tr.h"
#include "ui/home/suggestions.h"
#include "ui/panels/kind_chooser.h"
#include "ui/panels/kind_tile.h"

#include <QWidget>

namespace nonet {

/// Every way into a game, on one screen.
class PlayTab : public QWidget {
public:
    PlayTab(const Home& home, QWidget* parent);

    void refresh();
    void focusLevel() { levels_->focus(kind().level); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Kind kind() const { return nearestOffered(home_.stage.profile.settings().lastKind); }
    void choose(const Kind& kind);
    QBoxLayout* makeTiles();
    QBoxLayout* makeWaysIn();

    const Home& home_;
    ContinueCard* game_;
    TodayCard* today_;
    LessonCard* lesson_;
    std::vector<KindTile*> tiles_;
    SizeChooser* sizes_;
    LevelButtons* levels_;
    QLabel* rules_ = makeLabel({}, "muted");
    QLabel* newspaper_ = onOneLine(makeHeading(Tr::tr("From the newspaper"), "small"));
};

} // namespace nonet
