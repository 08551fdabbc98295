#pragma once

#include "core/scan/hands.h"
#include "core/scan/scan.h"
#include "core/scan/shapes.h"

namespace nonet {

struct Choice {
    Scan scan; ///< Without entries.
    std::optional<Grid> solution;
};

/// The likeliest givens and sums that have exactly one solution. If all such readings cost more than `mostCost` beyond
/// the likeliest of all, that one.
Choice chooseGivens(const photo::SeenGrid& grid, const Inks& inks, const Regions& regions,
                    const std::vector<SeenCage>& cages, double mostCost, const Cancel& cancel);

} // namespace nonet
