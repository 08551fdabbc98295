#pragma once

#include "core/explore/what_if.h"
#include "ui/explore/explore_tool.h"

namespace nonet {

/// "What if": tentative digits, with the game's board as their checkpoint.
class WhatIfTool : public ExploreTool {
public:
    /// `askWhy` turns to the argument against a first digit that has led to a dead end.
    WhatIfTool(const Stage& stage, GameController& controller, std::function<void(Candidate)> askWhy)
        : ExploreTool(stage, controller), askWhy_(std::move(askWhy)), trial_(situation())
    {}

    CardContent card() override;
    Position position() const override { return trial().position(); }
    void decorate(BoardScene& scene) const override;
    void pick(Candidate candidate, bool joins) override;
    Handler handlerFor(Command command) override;
    bool needsASoundBoard() const override { return false; }

private:
    WhatIf trial() const;
    Handler changing(const std::function<void(WhatIf&)>& change);

    std::function<void(Candidate)> askWhy_;
    Derived<Situation, WhatIf> trial_;
};

} // namespace nonet
