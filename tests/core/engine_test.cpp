#include "engine/engine.h"
#include "generator/grids.h"
#include "support/catch.h"
#include "support/puzzles.h"

namespace nonet::test {

TEST_CASE("The narrow and the wide build make, solve and rate alike", "[generator]")
{
    for (const Kind& kind : offeredKinds()) {
        CAPTURE(kind.variants.list().front(), kind.size, kind.level);
        const RatedPuzzle rated = must(engine::generate({kind}, Random(11))).rated;
        REQUIRE(must(wide::generate({kind}, Random(11))).rated == rated);
        CHECK(engine::rate(rated.puzzle, oracleOf(rated.solution)) ==
              wide::rate(rated.puzzle, oracleOf(rated.solution)));
        const Puzzle bare = rated.puzzle.withGivens({});
        CHECK(engine::solve(bare, {.solutionLimit = 5}).solutions == wide::solve(bare, {.solutionLimit = 5}).solutions);
    }
}

TEST_CASE("A board too large for the narrow build goes to the wide one", "[generator]")
{
    const Puzzle puzzle({GENERATE(Layout{16}, Layout::samurai())});
    CHECK(engine::solve(puzzle).solutions.at(0).filledCells() == puzzle.geometry().allCells());
}

TEST_CASE("The search for a full grid can be cancelled", "[generator]")
{
    Random random(1);
    CHECK(!randomFullGrid({Variant::Jigsaw}, random, Cancel([] { return true; })));
}

} // namespace nonet::test
