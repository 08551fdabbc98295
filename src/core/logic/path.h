#pragma once

#include "core/logic/finding.h"
#include "core/logic/tally.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace nonet {

/// Names the digit that search has confirmed for a cell. Only a trial asks it.
using Oracle = std::function<Digit(Cell)>;

} // namespace nonet

namespace nonet::NONET_WIDTH {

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

/// Applies the ladder up to the ceiling for as long as it finds something.
Tally reason(Position& position, Technique ceiling, const Cancel& cancel = {});

/// Places singles until none is left, and returns them. The position must have a solution.
std::vector<Candidate> placeSingles(Position& position, Technique ceiling = Technique::HiddenSingle);

} // namespace nonet::NONET_WIDTH
