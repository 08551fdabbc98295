#include "support/puzzles.h"

#include "core/formats/reader.h"
#include "core/play/diagnosis.h"
#include "engine/engine.h"
#include "generator/grids.h"
#include "support/catch.h"

#include <map>

namespace nonet::test {

Puzzle puzzleOf(const QString& text)
{
    return readText(text).documents.front().puzzle;
}

RatedPuzzle ratedOf(const QString& text)
{
    const Diagnosis diagnosis = diagnose(puzzleOf(text));
    REQUIRE(diagnosis.solvability == Solvability::One);
    const Grid& solution = diagnosis.solutions.front();
    return ratedAs(diagnosis.puzzle, solution, engine::rate(diagnosis.puzzle, oracleOf(solution)));
}

RatedPuzzle sample(const Kind& kind, int index)
{
    static std::map<std::pair<Kind, int>, RatedPuzzle> made;
    if (!made.contains({kind, index})) {
        made[{kind, index}] = must(engine::generate({kind}, Random::forItem(1, index))).rated;
    }
    return made.at({kind, index});
}

std::vector<Kind> offeredKinds()
{
    std::vector<Kind> kinds;
    for (const Preset& preset : presets()) {
        for (const int size : kBoardSizes) {
            for (const Level level : kLevels) {
                kinds.push_back({preset.variant, size, level});
            }
        }
    }
    std::erase_if(kinds, [](const Kind& kind) { return !isOffered(kind); });
    return kinds;
}

std::vector<Kind> offeredCombinations()
{
    std::vector<Kind> kinds;
    for (const Preset& one : presets().subspan(1)) {
        for (const Preset& other : presets().subspan(static_cast<int>(one.variant) + 1)) {
            if (const Variants both{one.variant, other.variant}; isOffered(both, kClassicSize)) {
                kinds.push_back({both, kClassicSize, kLevels[kinds.size() % 3]});
            }
        }
    }
    return kinds;
}

RatedPuzzle dug(const RatedPuzzle& full, int guesses, Random random)
{
    Grid givens = full.solution;
    for (const Cell cell : random.shuffled(full.puzzle.geometry().allCells().toVector())) {
        givens.set(cell, 0);
        if (solve(full.puzzle.withGivens(givens), {.guessLimit = guesses}).solvability() != Solvability::One) {
            givens.set(cell, full.solution[cell]);
        }
    }
    return {full.puzzle.withGivens(givens), full.solution};
}

RatedPuzzle minimalPuzzle(Variant variant, int size, int seed)
{
    Random random(seed);
    const Puzzle full = must(randomFullGrid({variant, size}, random));
    Grid givens = full.givens();
    for (const Cell cell : random.shuffled(full.geometry().allCells().toVector())) {
        givens.set(cell, 0);
        if (engine::solve(full.withGivens(givens), {.guessLimit = 2000}).solvability() != Solvability::One) {
            givens.set(cell, full.givens()[cell]);
        }
    }
    return {full.withGivens(givens), full.givens()};
}

void walkPath(const RatedPuzzle& rated, const std::function<void(const Position&, const Step&)>& visit)
{
    Position position(rated.puzzle, Uniqueness::Assumed);
    for (const Step& step : solvingPath(position, oracleOf(rated.solution))) {
        visit(position, step);
        position.apply(step);
    }
    REQUIRE(position.digits() == rated.solution);
}

} // namespace nonet::test
