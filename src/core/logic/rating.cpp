#include "core/logic/rating.h"

#include "core/logic/minutes.h"
#include "core/logic/score.h"

namespace nonet::NONET_WIDTH {

Rating rateWithoutScore(const Puzzle& puzzle, const Oracle& oracle, const Cancel& cancel)
{
    Position position(puzzle, Uniqueness::Assumed);
    Rating rating{reason(position, Technique::Trial, cancel)};
    while (!position.isSolved() && !cancel.requested()) {
        position.apply(trialStep(position, oracle));
        rating.tally.add(Technique::Trial);
        rating.tally.add(reason(position, Technique::Trial, cancel));
    }

    rating.minutes = expectedMinutes(puzzle, rating.tally, oracle);
    return rating;
}

Rating rate(const Puzzle& puzzle, const Oracle& oracle, const Cancel& cancel)
{
    Rating rating = rateWithoutScore(puzzle, oracle, cancel);
    rating.score = scoreOf(puzzle, rating.tally, cancel);
    return rating;
}

RatedPuzzle ratedAs(const Puzzle& puzzle, const Grid& solution, const Rating& rating)
{
    return {puzzle, solution, rating.level(), rating.hardest(), rating.minutes};
}

RatedPuzzle withLevelOnly(const Puzzle& puzzle, const Grid& solution, const Cancel& cancel)
{
    Position position(puzzle, Uniqueness::Assumed);
    const Tally tally = reason(position, ceilingOf(Level::Expert), cancel);
    return {puzzle, solution, position.isSolved() ? tally.level() : Level::Extreme, tally.hardest()};
}

} // namespace nonet::NONET_WIDTH
