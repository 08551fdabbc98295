#pragma once

#include "core/model/puzzle.h"

#include <vector>

namespace nonet::NONET_WIDTH {

// The least and the most that cells add up to, minding that peers differ: three cells in one box make at least 6.

/// The cells in groups that each see one another, the large ones first.
std::vector<CellSet> groupsOfPeers(const Puzzle& puzzle, CellSet cells);

/// For one such group, different digits that no filling can undercut, or outdo. Fewer than cells if there is no
/// filling.
DigitSet leastDigits(CellSet group, const Marks& marks);
DigitSet greatestDigits(CellSet group, const Marks& marks);

/// Narrows a sum whose positive cells count once each, such as an arrow, by those bounds.
class SumBounds {
public:
    SumBounds(const Puzzle& puzzle, const Sum& sum) : sum_(sum), groups_(groupsOfPeers(puzzle, sum.plus())) {}

    CellSet cells() const { return sum_.cells; }
    /// As SumFilter::narrow().
    bool narrow(Marks& marks, CellSet& changed) const;

private:
    Sum sum_;
    std::vector<CellSet> groups_;
};

} // namespace nonet::NONET_WIDTH
