#pragma once

#include "core/search/solver.h"

namespace nonet::NONET_WIDTH {

bool suitsBandSearch(const Puzzle& puzzle);

/// The fast path for the classic 9x9 board.
SearchResult bandSearch(const Grid& givens, const SearchOptions& options);

} // namespace nonet::NONET_WIDTH
