#pragma once

#include "core/search/solver.h"

namespace nonet {

/// Searches any geometry, with or without cages. With `random`, digits are tried in random order.
SearchResult generalSearch(const Puzzle& puzzle, const SearchOptions& options, Random* random);

} // namespace nonet
