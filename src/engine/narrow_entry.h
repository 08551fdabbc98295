#pragma once

#include "core/logic/rating.h"
#include "core/search/solver.h"
#include "generator/request.h"

/// All that the narrow build of the engine offers, over data that is the same in both widths.
namespace nonet::narrow_entry {

struct Generated {
    Ruleset ruleset;
    WideGrid givens;
    WideGrid solution;
    Level level;
    Technique hardest;
    double minutes;
    bool asRequested;
};

SearchResult solve(const Ruleset& ruleset, const WideGrid& givens, const SearchOptions& options);
Rating rate(const Ruleset& ruleset, const WideGrid& givens, const Oracle& oracle, const Cancel& cancel);
std::optional<Generated> generate(const Request& request, Random random, const Cancel& cancel);

} // namespace nonet::narrow_entry
