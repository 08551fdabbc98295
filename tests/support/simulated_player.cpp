#include "support/simulated_player.h"
#include "core/logic/finding.h"
#include "support/catch.h"

namespace nonet::test {
namespace {

constexpr int kOneSecond = 1000;

std::optional<Step> knownStep(const SimulatedPlayer& player, const Position& position)
{
    for (const LadderRow& row : ladderUpTo(ceilingOf(player.level))) {
        if (std::optional<Step> step =
                row.technique == player.gap ? std::nullopt : findFirst(position, row.technique)) {
            return step;
        }
    }
    return std::nullopt;
}

/// Between two candidates where it can. A wrong one is shown up at once, and replaced.
Step guess(Game& game, const Position& position, Random& random)
{
    const Cell cell = random.pick(position.bivalueCells().any() ? position.bivalueCells() : position.openCells());
    if (const Digit digit = random.pick(position.candidates(cell)); digit != game.rated().solution[cell]) {
        game.enter({cell}, digit);
        game.addTime(3 * kOneSecond);
    }
    return {.placements = {{cell, game.rated().solution[cell]}}};
}

void writeDown(Game& game, const Step& step)
{
    for (const auto [cell, digit] : step.placements) {
        game.enter({cell}, digit);
    }
    for (const auto [cell, digit] : step.eliminations) {
        if (game.cell(cell).corner.contains(digit)) {
            game.toggleNote({cell}, digit, NoteKind::Corner);
        }
    }
}

} // namespace

Game SimulatedPlayer::play(const RatedPuzzle& rated)
{
    Game game(rated);
    if (keepsNotes) {
        game.fillNotes(NoteKind::Corner);
    }
    for (Position position(rated.puzzle, Uniqueness::Assumed); !position.isSolved();) {
        std::optional<Step> step = knownStep(*this, position);
        const bool isStuck = !step;
        timesStuck += isStuck ? 1 : 0;
        const bool dawdles = random.below(100) == 0;
        game.addTime(std::int64_t{kOneSecond} * (isStuck || dawdles
                                                     ? 40 + random.below(200)
                                                     : (isSingle(step->technique) ? 3 : 12) + random.below(12)));
        if (isStuck ? random.below(3) > 0 : random.below(isSingle(step->technique) ? 200 : 25) == 0) {
            step = must(findEasiest(position, Technique::NestedForcingNet));
            game.countHint(step->technique);
        } else if (isStuck) {
            step = guess(game, position, random);
        } else if (!step->placements.empty() && random.below(100) == 0) {
            game.enter({step->placements.front().cell}, step->placements.front().digit % rated.puzzle.size() + 1);
        }
        writeDown(game, *step);
        position.apply(*step);
    }
    return game;
}

} // namespace nonet::test
