#pragma once

#include "core/logic/rating.h"
#include "core/search/solver.h"
#include "generator/generator.h"

/// The same results as the functions of these names outside this namespace, but from the narrow build where the board
/// fits it, which is faster.
namespace nonet::engine {

SearchResult solve(const Puzzle& puzzle, const SearchOptions& options = {});
Rating rate(const Puzzle& puzzle, const Oracle& oracle, const Cancel& cancel = {});
std::optional<Generated> generate(const Request& request, Random random, const Cancel& cancel = {});

} // namespace nonet::engine
