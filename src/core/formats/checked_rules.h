#pragma once

#include "core/formats/cell_text.h"

namespace nonet {

// Rules and puzzles from what a file says. Each throws FormatError rather than build a broken one.

/// Cells with equal labels form a region.
Regions regionsFrom(const std::vector<int>& labels, int size);
Regions regionsFrom(QStringView labels, int size);
/// Only a format that can say so has cages without a sum.
Cage cageFrom(std::optional<int> sum, const std::vector<int>& cells, const Layout& layout);
inline Cage cageFrom(int sum, const std::vector<int>& cells, int size)
{
    return cageFrom(sum, cells, Layout{size});
}
Puzzle puzzleFrom(const Ruleset& ruleset, const Grid& givens);
inline Puzzle puzzleFrom(int size, std::vector<Rule> rules, const Grid& givens)
{
    return puzzleFrom({{size}, std::move(rules)}, givens);
}
/// A puzzle without further rules, on the board that has so many cells.
Document documentFrom(QStringView cells);

} // namespace nonet
