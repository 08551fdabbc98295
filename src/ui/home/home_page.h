#pragma once

#include "ui/home/play_tab.h"

#include <QWidget>

class QStackedLayout;

namespace nonet {

/// The first screen: a tab each to play, to learn, for the library and for the player's progress.
class HomePage : public QWidget {
public:
    HomePage(const Home& home, QWidget* parent);

    Handler handlerFor(Command command);
    void refresh();
    void takeFocus();
    /// They lie over the foot of the page, which has no room to give.
    void takeNotices(QWidget& notices);

protected:
    bool event(QEvent* event) override;

private:
    enum Tab { ToPlay, ToLearn, ToLibrary, ToProgress, TabCount };

    void fitMargins();
    void placeFoot();
    void turnTo(int tab);
    QWidget* makeTab(int tab);

    Home home_;
    Segments* tabs_;
    PlayTab* play_;
    std::array<QWidget*, TabCount> made_{};
    QStackedLayout* pages_;
    QFrame* waiting_ = new QFrame(this);
    QWidget* notices_ = nullptr;
};

} // namespace nonet
