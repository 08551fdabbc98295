#pragma once

#include "ui/activities/drilling.h"
#include "ui/activities/entering.h"
#include "ui/activities/play.h"
#include "ui/activities/reviewing.h"
#include "ui/activities/walkthrough.h"
#include "ui/explore/explore.h"
#include "ui/photo/proofreading.h"
#include "ui/school/tutoring.h"

namespace nonet {

/// Owns the activities, and knows which is on show and where each leads back to.
class Navigator : public QObject {
    Q_OBJECT

public:
    /// As much of where the player is as survives a change of language.
    enum class Place { Home, Game, Elsewhere };

    Navigator(const Stage& stage, GameController& controller);
    /// Its panels go with it, since they call the activities.
    ~Navigator() override;
    Q_DISABLE_COPY_MOVE(Navigator)

    /// Null on the home page.
    Activity* current() const { return current_; }
    Play& play() { return play_; }
    Explore& explore() { return explore_; }
    Walkthrough& walkthrough() { return walkthrough_; }
    Entering& entering() { return entering_; }
    Proofreading& proofreading() { return proofreading_; }
    Drilling& drilling() { return drilling_; }
    Tutoring& tutoring() { return tutoring_; }
    Reviewing& reviewing() { return reviewing_; }
    bool isPlaying() const { return current_ == &play_; }
    bool isExploring() const { return current_ == &explore_; }
    bool isInGame() const { return isPlaying() || isExploring(); }
    /// Whether the walkthrough on show is one of the game.
    bool showsGameSteps() const { return current_ == &walkthrough_ && beforeWalkthrough_ == &play_; }

    /// Where the player was when the program ended.
    void resume();
    /// Null shows the home page.
    void switchTo(Activity* activity);
    void showWalkthrough(Activity* wayBack);
    void returnToGame();
    /// For a lesson, a drill, a review or a photo, which lead back to the game or to the home page, whichever they came
    /// from.
    void visit(Activity& activity);
    void comeBack();
    void drill(Round round);
    void review(const Game& game);
    void pauseGame();

    Place place() const;
    void returnTo(Place place);

signals:
    /// Around every switch, even one to what is on show. No change is reported in between.
    void leaving();
    void arrived();
    void changed();

private:
    const Stage& stage_;
    GameController& controller_;
    Play play_;
    Explore explore_;
    Walkthrough walkthrough_;
    Entering entering_;
    Proofreading proofreading_;
    Drilling drilling_;
    Tutoring tutoring_;
    Reviewing reviewing_;
    bool visitsFromHome_ = false;
    Activity* current_ = nullptr;
    Activity* beforeWalkthrough_ = nullptr;
    Cell gameCursor_ = 0;
    bool switching_ = false;
};

} // namespace nonet
