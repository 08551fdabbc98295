#pragma once

#include "ui/activities/play_input.h"
#include "ui/panels/ladder_view.h"
#include "ui/panels/play_controls.h"

namespace nonet {

/// Playing a game, with or without the trainer.
class Play : public Activity {
    Q_OBJECT

public:
    Play(const Stage& stage, GameController& controller);

    Trainer& trainer() { return trainer_; }
    bool canSolve() const;
    /// On a Beginner puzzle, until the player asks for more or uses more.
    bool isKeptSimple() const;

    void updatePanel() override;
    BoardScene scene() const override;
    StatusText status() const override;
    std::optional<Puzzle> puzzle() const override
    {
        return controller_.isPaused() ? std::nullopt : std::optional(game().puzzle());
    }
    std::optional<Document> document() const override;
    Handler handlerFor(Command command) override;
    std::optional<Technique> techniqueOnShow() const override
    {
        const Hint* hint = coach_.hint();
        return hint != nullptr ? hint->technique() : std::nullopt;
    }
    void setShown(bool shown) override;
    void typeDigit(DigitKey key) override;
    void click(const BoardClick& click) override;
    void pause();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isPanelLow() const;
    const Game& game() const { return controller_.game(); }
    /// While an earlier board is on show, the present one must not be edited unseen.
    bool showsThePast() const { return coach_.flashback().hint() != nullptr; }
    Handler editHandlerFor(Command command);
    /// The selected cell, if it is one and empty.
    std::optional<Cell> openCell() const;
    Handler hintHandlerFor(Command command);
    CardContent idleCard();
    CardContent currentCard();
    void animateEdit(const Board& before);
    void travel(bool (Game::*direction)());
    void eraseBackwards();
    void fillNotes();
    void placeAllSingles();
    void clearBoard();
    void check();
    void tellDifficulty();
    void dismiss();

    GameController& controller_;
    Coach coach_;
    Trainer trainer_;
    PlayInput input_;
    PlayControls controls_;
    FilterBar* filterBar_;
    LadderView* ladder_ = new LadderView(*panel());
    JobSlot rating_;
    bool wasPanelLow_ = false;
};

} // namespace nonet
