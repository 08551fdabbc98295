#pragma once

#include "ui/activities/play.h"
#include "ui/explore/chain_tool.h"
#include "ui/explore/moves_tool.h"
#include "ui/explore/what_if_tool.h"
#include "ui/explore/why_tool.h"

namespace nonet {

/// The game's board with all its candidates, and the tools that question it. The clock runs on.
class Explore : public Activity {
    Q_OBJECT

public:
    Explore(const Stage& stage, GameController& controller, Play& play);

    void updatePanel() override;
    BoardScene scene() const override;
    StatusText status() const override { return play_.status(); }
    std::optional<Puzzle> puzzle() const override { return play_.puzzle(); }
    std::optional<Document> document() const override { return play_.document(); }
    Handler handlerFor(Command command) override;
    std::optional<Technique> techniqueOnShow() const override { return tool().techniqueOnShow(); }
    void setShown(bool shown) override;
    void typeDigit(DigitKey key) override;
    void click(const BoardClick& click) override;

signals:
    /// For a command of the game's own, which it is to run.
    void left(std::optional<nonet::Command> command);

private:
    ExploreTool& tool() const { return *tools_[chosen_]; }
    void choose(int tool);
    /// The mistake that keeps the tool from working.
    std::optional<Mistake> obstacle() const;
    bool isUsable() const { return !controller_.game().isSolved() && !obstacle(); }
    void pick(Candidate candidate, bool joins);

    GameController& controller_;
    Play& play_;
    WhyTool why_;
    MovesTool moves_;
    ChainTool chain_;
    WhatIfTool whatIf_;
    /// The list of moves is last, since it helps as soon as it is on show.
    std::array<ExploreTool*, 4> tools_{&why_, &chain_, &whatIf_, &moves_};
    int chosen_ = 0;
    mutable Derived<Situation, std::optional<Mistake>> mistake_;
    Segments* choice_;
    FilterBar* filterBar_;
};

} // namespace nonet
