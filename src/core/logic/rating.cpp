#include "core/logic/rating.h"

namespace nonet {

Rating rate(const Puzzle& puzzle, const Oracle& oracle, const Cancel& cancel)
{
    Rating rating;
    for (const Step& step : solvingPath(Position(puzzle, Uniqueness::Assumed), oracle, cancel)) {
        rating.tally.add(step.technique);
    }
    return rating;
}

} // namespace nonet
