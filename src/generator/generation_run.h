#pragma once

#include "core/model/random.h"
#include "generator/goal.h"

#include <cstdint>
#include <optional>

namespace nonet::NONET_WIDTH {

/// A puzzle with one solution that stays under the goal's ceiling, and what solving it takes.
struct Specimen {
    Puzzle puzzle;
    Tally tally;
};

/// What the stages of one generation share: the goal, the dice and the allowance of work.
class GenerationRun {
public:
    struct Assessment {
        Tally tally;
        CellSet stuck; ///< Empty if, and only if, the puzzle would make a specimen.
    };

    GenerationRun(const Goal& goal, Random random, int work, const Cancel& cancel)
        : goal_(goal), random_(random), cancel_(cancel), workLeft_(work)
    {}

    const Goal& goal() const { return goal_; }
    Random& random() { return random_; }
    bool isCancelled() const { return cancel_.requested(); }
    std::int64_t workLeft() const { return workLeft_; }
    bool hasWorkLeft() const { return workLeft_ > 0 && !isCancelled(); }

    /// Solves a puzzle, which must have a solution, as far as the ceiling allows.
    Assessment assess(const Puzzle& puzzle);
    /// Whether it has several solutions without the rules of any one of its variants. Regions and cages always count.
    bool needsItsRules(const Puzzle& puzzle);
    bool isAnswer(const Puzzle& puzzle, const Tally& tally) { return goal_.isMet(tally) && needsItsRules(puzzle); }

private:
    Goal goal_;
    Random random_;
    const Cancel& cancel_;
    std::int64_t workLeft_;
};

} // namespace nonet::NONET_WIDTH
