#pragma once

#include "core/logic/ladder.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace nonet {

/// Names the digit that search has confirmed for a cell. Only a trial asks it.
using Oracle = std::function<Digit(Cell)>;

inline Oracle oracleOf(const Grid& solution)
{
    return [solution](Cell cell) { return solution[cell]; };
}

/// The last resort: a confirmed digit, in a cell with few candidates that opens the most.
Step trialStep(const Position& position, const Oracle& oracle);

/// The easiest step in a position that is not solved.
Step nextStep(const Position& position, const Oracle& oracle, const Cancel& cancel = {});

/// Every step from here to the full grid. After a cancel it is cut short.
std::vector<Step> solvingPath(Position position, const Oracle& oracle, const Cancel& cancel = {});

/// How often each technique was needed.
class Tally {
public:
    void add(Technique technique)
    {
        ++counts_[static_cast<int>(technique)];
        hardest_ = std::max(hardest_, technique);
    }
    void add(const Tally& other);
    int count(Technique technique) const { return counts_[static_cast<int>(technique)]; }
    int count(Level level) const;
    /// The latest in the order of the ladder; the first of the ladder if nothing was needed.
    Technique hardest() const { return hardest_; }
    Level level() const { return levelOf(hardest()); }

private:
    std::array<int, kTechniqueCount> counts_{};
    Technique hardest_ = Technique::FullHouse;
};

/// Applies the ladder up to the ceiling for as long as it finds something.
Tally reason(Position& position, Technique ceiling, const Cancel& cancel = {});

} // namespace nonet
