#pragma once

#include "ui/home/home_page.h"
#include "ui/window/exporter.h"
#include "ui/window/game_starter.h"
#include "ui/window/learning.h"
#include "ui/window/steps_opener.h"

namespace nonet {

/// All that is inside the window. It puts the parts together, shows what the current activity describes, and hands each
/// command to the part that takes it.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Profile& profile, QMenuBar& menuBar);
    ~Workspace() override;
    Q_DISABLE_COPY_MOVE(Workspace)

    Commands& commands() { return commands_; }
    BoardWidget& board() const { return *board_; }
    NoticeBar& notices() const { return *notices_; }
    Navigator& navigator() { return navigator_; }
    School& school() { return school_; }
    Importer& importer() { return starter_.importer(); }
    const GameController& controller() const { return controller_; }

    void takeFocus();
    /// The clock stands while a dialog covers the board.
    void setCovered(bool covered) { learning_.setCovered(covered); }

signals:
    /// A command that concerns the window as a whole.
    void windowCommand(nonet::Command command);

private:
    void connectParts();
    /// Null unless it is on show.
    PhotoPage* photoPage();
    void turnPage();
    void refresh();
    void showActivity(Activity& activity);
    std::optional<Document> document() const;
    Handler handlerFor(Command command);
    Handler ownHandlerFor(Command command);
    void openPrinting();

    Profile& profile_;
    BoardWidget* board_ = new BoardWidget;
    NoticeBar* notices_ = new NoticeBar(*this);
    Commands commands_;
    Filters filters_;
    Stage stage_;
    GameController controller_;
    Navigator navigator_;
    GameStarter starter_;
    StepsOpener steps_;
    School school_;
    Learning learning_;
    Exporter exporter_;
    BoardPage* boardPage_;
    HomePage* homePage_;
    StatusLine* statusLine_;
    QStackedLayout* pages_;
};

} // namespace nonet
