#pragma once

#include "core/logic/position.h"

namespace nonet {

/// An equation of the rule of 45 with the placed digits taken out: sum(plus) - sum(minus) = total.
/// When all open cells are on one side, they are `plus`.
struct OpenSum {
    OpenSum(const Position& position, const HouseSum& sum);

    /// The candidates of its cells that are in no solution of the equation in which peers differ.
    std::vector<Candidate> unusedCandidates(const Puzzle& puzzle, const Marks& candidates) const;

    CellSet plus;
    CellSet minus;
    int total = 0;
};

} // namespace nonet
