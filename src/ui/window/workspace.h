#pragma once

#include "ui/activities/drilling.h"
#include "ui/activities/entering.h"
#include "ui/activities/play.h"
#include "ui/activities/walkthrough.h"
#include "ui/dialogs/guide_dialog.h"
#include "ui/jobs/puzzle_pool.h"
#include "ui/panels/start_page.h"
#include "ui/window/board_page.h"
#include "ui/window/importer.h"

#include <QPointer>

namespace nonet {

/// All that is inside the window. It decides which activity is on show, and routes commands and input to it.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Profile& profile, QMenuBar& menuBar);
    ~Workspace() override;
    Q_DISABLE_COPY_MOVE(Workspace)

    Commands& commands() { return commands_; }
    BoardWidget& board() const { return *board_; }
    NoticeBar& notices() const { return *notices_; }
    Importer& importer() { return importer_; }
    const GameController& controller() const { return controller_; }
    /// Null on the start page.
    Activity* activity() const { return current_; }

    void takeFocus() { current_ != nullptr ? board_->setFocus() : startPage_->focusLevel(); }
    /// As much of where the player is as survives a change of language.
    enum class Place { StartPage, Game, Elsewhere };
    Place place() const;
    void returnTo(Place place);
    void pauseGame();
    /// The clock stands while a dialog covers the board.
    void setCovered(bool covered);
    void practise(Technique technique);

signals:
    /// A command that concerns the window as a whole.
    void windowCommand(nonet::Command command);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectInput();
    void connectActivities();
    void fillDrillMenu();

    /// Null shows the start page.
    void switchTo(Activity* activity);
    void returnToGame();
    void refresh();
    Handler handlerFor(Command command);
    Handler navigationHandlerFor(Command command);
    void chooseTab(BoardPage::Tab tab);

    void askToLeaveGame(const QString& question, bool evenWithoutProgress, const Handler& proceed);
    void requestGame(const Kind& kind);
    void solveGame();
    void solveDraft(const RatedPuzzle& rated, const Grid& written);
    /// Asks first if the board has a mistake, or if `warns`; then calls `opened` and shows the walkthrough.
    void offerSteps(const Walkthrough::Source& source, const QString& title, bool warns, const Handler& opened);
    /// The clock also stands while the guide is read, which it is until it is closed or the player turns back to the
    /// board.
    void setReadingGuide(bool reading);
    void celebrate();
    void openGuide(std::optional<Technique> technique);
    void openPrinting();

    Profile& profile_;
    BoardWidget* board_ = new BoardWidget;
    NoticeBar* notices_ = new NoticeBar;
    Commands commands_;
    Stage stage_;
    GameController controller_;
    PuzzlePool pool_;
    Importer importer_;
    Play play_;
    Walkthrough walkthrough_;
    Entering entering_;
    Drilling drilling_;
    Activity* current_ = nullptr;
    Activity* beforeWalkthrough_ = nullptr;
    BoardPage* boardPage_;
    StartPage* startPage_;
    StatusLine* statusLine_;
    QStackedLayout* pages_;
    QPointer<GuideDialog> guide_;
    QTimer celebration_;
    Cell gameCursor_ = 0;
    bool covered_ = false;
    bool readingGuide_ = false;
    bool switching_ = false;
};

} // namespace nonet
