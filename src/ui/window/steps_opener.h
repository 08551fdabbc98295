#pragma once

#include "ui/window/board_page.h"
#include "ui/window/navigator.h"

namespace nonet {

/// The ways into a walkthrough and out of it, with the questions that come first.
class StepsOpener : public QObject {
    Q_OBJECT

public:
    StepsOpener(QWidget& window, Profile& profile, GameController& controller, Navigator& navigator);

    Handler handlerFor(Command command);
    void chooseTab(BoardPage::Tab tab);

private:
    void solveGame();
    void solveDraft(const RatedPuzzle& rated, const Grid& written);
    void review();
    /// Asks first if the board has a mistake, or if `warns`; then calls `opened` and shows the walkthrough.
    void offer(const Walkthrough::Source& source, const QString& title, bool warns, const Handler& opened);

    QWidget& window_;
    Profile& profile_;
    GameController& controller_;
    Navigator& navigator_;
};

} // namespace nonet
