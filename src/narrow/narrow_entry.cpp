#include "engine/narrow_entry.h"

#include "generator/generator.h"

namespace nonet {

SearchResult narrow_entry::solve(const Ruleset& ruleset, const WideGrid& givens, const SearchOptions& options)
{
    return narrow::solve(Puzzle(ruleset, givens), options);
}

Rating narrow_entry::rate(const Ruleset& ruleset, const WideGrid& givens, const Oracle& oracle, const Cancel& cancel)
{
    return narrow::rate(Puzzle(ruleset, givens), oracle, cancel);
}

std::optional<narrow_entry::Generated> narrow_entry::generate(const Request& request, Random random,
                                                              const Cancel& cancel)
{
    const auto made = narrow::generate(request, random, cancel);
    if (!made) {
        return std::nullopt;
    }
    const auto& [puzzle, solution, level, hardest, minutes] = made->rated;
    return Generated{puzzle.ruleset(), puzzle.givens(), solution, level, hardest, minutes, made->asRequested};
}

} // namespace nonet
