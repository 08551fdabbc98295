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
    QLayout& roomForNotices() const { return *layout(); }

protected:
    bool event(QEvent* event) override;

private:
    enum Tab { ToPlay, ToLearn, ToLibrary, ToProgress, TabCount };

    void fitMargins();
    void placeWaiting();
    void turnTo(int tab);
    QWidget* makeTab(int tab);

    Home home_;
    Segments* tabs_;
    PlayTab* play_;
    std::array<QWidget*, TabCount> made_{};
    QStackedLayout* pages_;
    QFrame* waiting_ = new QFrame(this);
};

} // namespace nonet
