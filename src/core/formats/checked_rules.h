#pragma once

#include "core/formats/cell_text.h"

namespace nonet {

// Rules and puzzles from what a file says. Each throws FormatError rather than build a broken one.

/// Cells with equal labels form a region.
Regions regionsFrom(const std::vector<int>& labels, int size);
Regions regionsFrom(QStringView labels, int size);
Cage cageFrom(int sum, const std::vector<int>& cells, int size);
Puzzle puzzleFrom(int size, std::vector<Rule> rules, const Grid& givens);
/// A classic puzzle from 16, 36 or 81 cells.
Document documentFrom(QStringView cells);

} // namespace nonet
