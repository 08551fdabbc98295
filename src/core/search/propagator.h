#pragma once

#include "core/model/sum_bounds.h"
#include "core/model/sum_filter.h"

#include <vector>

namespace nonet::NONET_WIDTH {

/// What each cell can still be, at one point of a search.
struct Domains {
    Marks digits{};
    CellSet open;    ///< Cells whose digit has not been removed from their peers yet.
    CellSet changed; ///< Cells narrowed since their rules were last looked at.

    /// Narrows a cell; false if nothing is left of it.
    bool keep(Cell cell, DigitSet allowed) { return keepOnly(allowed, cell, digits, changed); }

    Grid toGrid() const;
};

/// Draws the cheap consequences of the rules of one puzzle.
class Propagator {
public:
    explicit Propagator(const Puzzle& puzzle);

    Domains start() const;
    /// Narrows until nothing more follows; false on a contradiction.
    bool propagate(Domains& state);
    /// From now on, also draws the consequences of cages that are too dear for a short search.
    void workHarder();
    /// The cells of the rule behind the latest contradiction.
    CellSet lastConflict() const { return conflict_; }

private:
    bool placeSingles(Domains& state);
    bool narrowPairs(CellSet changed, Domains& state);
    template <typename Filter>
    bool narrowSums(const std::vector<Filter>& filters, CellSet changed, Domains& state);
    bool narrowIntersections(Domains& state);
    bool narrowCages(CellSet changed, Domains& state);

    const Puzzle& puzzle_;
    /// Those of the rules, the houses, and those that the rule of 45 implies.
    std::vector<SumFilter> sums_;
    std::vector<SumBounds> arrows_;
    std::vector<SumFilter> cages_; ///< Only once it works harder.

    /// Locked candidates pay only on large boards, and in long searches.
    bool locksCandidates_;
    CellSet conflict_;
};

} // namespace nonet::NONET_WIDTH
