#pragma once

#include "core/text/tr.h"
#include "ui/activities/activity.h"
#include "ui/activities/game_controller.h"
#include "ui/jobs/derived.h"

namespace nonet {

/// One way to question the board. What a tool holds lasts for as long as the game's situation does, and it changes
/// the game only when the player says so.
class ExploreTool : public QObject {
    Q_OBJECT

public:
    ExploreTool(const Stage& stage, GameController& controller) : stage_(stage), controller_(controller) {}

    virtual CardContent card() = 0;
    /// The candidates on show.
    virtual Position position() const { return readNotes(controller_.situation()).position; }
    /// Adds what the card's drawing does not say.
    virtual void decorate(BoardScene& /*scene*/) const {}
    /// The player has pointed at a digit of a cell, which need not be a candidate. With Ctrl or Shift, it `joins`.
    virtual void pick(Candidate /*candidate*/, bool /*joins*/) {}
    virtual Handler handlerFor(Command command) = 0;
    /// A tool that draws conclusions would draw false ones after a mistake.
    virtual bool needsASoundBoard() const { return true; }
    /// Ends the jobs that nobody is waiting for any more.
    virtual void rest() {}
    virtual std::optional<Technique> techniqueOnShow() const { return std::nullopt; }

signals:
    void changed();

protected:
    const Stage& stage() const { return stage_; }
    GameController& controller() const { return controller_; }
    std::function<Situation()> situation() const
    {
        return [&controller = controller_] { return controller.situation(); };
    }
    CardButton applyButton() { return {Tr::tr("Apply"), handlerFor(Command::Apply), true}; }
    void apply(const std::vector<Step>& steps) const
    {
        controller_.edit([&](Game& game) { return game.applyAll(steps); });
    }

private:
    const Stage& stage_;
    GameController& controller_;
};

} // namespace nonet
