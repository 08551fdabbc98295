#include "ui/window/navigator.h"

namespace nonet {

Navigator::Navigator(const Stage& stage, GameController& controller)
    : stage_(stage), controller_(controller), play_(stage, controller), explore_(stage, controller, play_),
      walkthrough_(stage), entering_(stage), proofreading_(stage), drilling_(stage), tutoring_(stage), reviewing_(stage)
{
    const auto passOn = [this] {
        if (!switching_) {
            emit changed();
        }
    };
    for (Activity* activity : std::initializer_list<Activity*>{&play_, &explore_, &walkthrough_, &entering_,
                                                               &proofreading_, &drilling_, &tutoring_, &reviewing_}) {
        connect(activity, &Activity::changed, this, passOn);
    }
    connect(&stage.board, &BoardWidget::selectionChanged, this, passOn);
    connect(&stage.board, &BoardWidget::digitTyped, this, [this](DigitKey key) {
        stage_.notices.retire();
        if (current_ != nullptr) {
            current_->typeDigit(key);
        }
    });
    connect(&stage.board, &BoardWidget::clicked, this, [this](const BoardClick& click) {
        if (current_ != nullptr) {
            current_->click(click);
        }
    });
    connect(&walkthrough_, &Walkthrough::left, this, [this] { switchTo(beforeWalkthrough_); });
    connect(&stage.filters, &Filters::changed, this, passOn);
    connect(&explore_, &Explore::left, this, [this](std::optional<Command> command) {
        returnToGame();
        if (const Handler run = command ? play_.handlerFor(*command) : Handler()) {
            run();
        }
    });
    // Before the other receivers, which expect the game to be on show when it is won.
    connect(&controller, &GameController::edited, this, [this] {
        if (isExploring() && controller_.game().isSolved()) {
            returnToGame();
        }
    });
    connect(&drilling_, &Drilling::left, this, &Navigator::comeBack);
    connect(&proofreading_, &Proofreading::left, this, &Navigator::comeBack);
    connect(&tutoring_, &Tutoring::left, this, &Navigator::comeBack);
    connect(&reviewing_, &Reviewing::left, this, &Navigator::comeBack);
    connect(&entering_, &Entering::left, this, &Navigator::returnToGame);

    // Beforehand, so that nobody sees the new board with a selection from a larger one.
    connect(&controller, &GameController::starting, this, [this] { stage_.board.select(gameCursor_ = 0); });
    connect(&controller, &GameController::started, this, [this] {
        switchTo(&play_);
        stage_.filters.clear();
        stage_.notices.retire();
        stage_.board.animator().fadeIn(controller_.game().puzzle().geometry());
        if (stage_.board.window()->isMinimized()) {
            pauseGame();
        }
    });
}

Navigator::~Navigator()
{
    switching_ = true;
    qDeleteAll(QList{play_.panel(), explore_.panel(), walkthrough_.panel(), entering_.panel(), proofreading_.panel(),
                     drilling_.panel(), tutoring_.panel(), reviewing_.panel()});
}

void Navigator::resume()
{
    if (stage_.profile.state().entering) {
        switchTo(&entering_);
    } else {
        switchTo(controller_.hasGame() && !controller_.game().isSolved() ? &play_ : nullptr);
    }
}

void Navigator::switchTo(Activity* activity)
{
    switching_ = true;
    emit leaving();
    if (activity != current_) {
        gameCursor_ = isInGame() ? stage_.board.cursorCell() : gameCursor_;
        if (Activity* before = std::exchange(current_, activity)) {
            before->setShown(false);
            if (before->offersFilters()) {
                stage_.filters.clear();
            }
        }
        stage_.notices.retire();
        stage_.board.select(isInGame() ? gameCursor_ : 0);
        if (activity != nullptr) {
            activity->setShown(true);
        }
    }
    if (const bool entering = activity == &entering_; entering != stage_.profile.state().entering) {
        stage_.profile.edit().entering = entering;
    }
    switching_ = false;
    emit arrived();
}

void Navigator::showWalkthrough(Activity* wayBack)
{
    beforeWalkthrough_ = wayBack;
    switchTo(&walkthrough_);
}

void Navigator::returnToGame()
{
    switchTo(controller_.hasGame() ? &play_ : nullptr);
}

void Navigator::visit(Activity& activity)
{
    if (current_ != &drilling_ && current_ != &tutoring_ && current_ != &reviewing_ && current_ != &proofreading_) {
        visitsFromHome_ = current_ == nullptr;
    }
    switchTo(&activity);
}

void Navigator::comeBack()
{
    visitsFromHome_ ? switchTo(nullptr) : returnToGame();
}

void Navigator::drill(Round round)
{
    visit(drilling_);
    drilling_.begin(std::move(round));
}

void Navigator::review(const Game& game)
{
    visit(reviewing_);
    reviewing_.open(game);
}

void Navigator::pauseGame()
{
    if (isExploring()) {
        returnToGame();
    }
    if (isPlaying()) {
        play_.pause();
    }
}

Navigator::Place Navigator::place() const
{
    if (current_ == nullptr) {
        return Place::Home;
    }
    return isInGame() ? Place::Game : Place::Elsewhere;
}

void Navigator::returnTo(Place place)
{
    switch (place) {
    case Place::Home:
        return switchTo(nullptr);
    case Place::Game:
        return returnToGame();
    case Place::Elsewhere:
        return pauseGame();
    }
}

} // namespace nonet
