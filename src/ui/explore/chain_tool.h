#pragma once

#include "core/explore/drawn_chain.h"
#include "ui/explore/explore_tool.h"

namespace nonet {

/// "Draw a chain": the player links candidates, and the coach checks each link.
class ChainTool : public ExploreTool {
public:
    ChainTool(const Stage& stage, GameController& controller) : ExploreTool(stage, controller), drawing_(situation()) {}

    CardContent card() override;
    void pick(Candidate candidate, bool joins) override;
    Handler handlerFor(Command command) override;
    std::optional<Technique> techniqueOnShow() const override;

private:
    struct Drawing {
        std::vector<ChainNode> nodes;
        ChainVerdict verdict;
    };

    std::vector<ChainNode> nodes() const;
    void draw(std::vector<ChainNode> nodes);

    Derived<Situation, Drawing> drawing_;
};

} // namespace nonet
