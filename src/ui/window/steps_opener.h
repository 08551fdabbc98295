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
    void solveGame(bool toTheEnd = false);
    void solveDraft(const RatedPuzzle& rated, const Grid& written);

    struct Offer {
        Walkthrough::Source source;
        QString title;
        bool warns = false;
        bool toTheEnd = false;
        Handler opened;
        Handler beforePlaying; ///< Makes the source the game in play, if it is not.
    };

    /// Asks first if the board has a mistake, or if the offer `warns`; then calls `opened` and shows the walkthrough.
    void present(const Offer& offer);
    void open(const Offer& offer, Activity* from);

    QWidget& window_;
    Profile& profile_;
    GameController& controller_;
    Navigator& navigator_;
};

} // namespace nonet
