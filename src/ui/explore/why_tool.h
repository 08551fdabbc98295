#pragma once

#include "ui/explore/explore_tool.h"

namespace nonet {

/// "Why not?": the simplest argument against a candidate.
class WhyTool : public ExploreTool {
public:
    WhyTool(const Stage& stage, GameController& controller) : ExploreTool(stage, controller), answer_(situation()) {}

    CardContent card() override;
    Position position() const override;
    void pick(Candidate candidate, bool joins) override;
    Handler handlerFor(Command command) override;
    void rest() override;
    std::optional<Technique> techniqueOnShow() const override;

private:
    struct Answer {
        Explanation plain;      ///< Where it takes no step.
        bool givesAway = false; ///< The candidate is true, and the player has not yet agreed to hear it.
        std::vector<Step> steps;
        std::vector<Hint> hints;
    };

    void search();
    const Hint* hintOnShow() const;
    Handler turningTo(int step);
    CardContent cardOfStep(const Answer& answer);

    Candidate asked_;
    Derived<Situation, Answer> answer_;
    int step_ = 0;
};

} // namespace nonet
