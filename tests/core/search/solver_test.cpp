#include "core/search/solver.h"
#include "support/catch.h"
#include "support/puzzles.h"
#include "support/rulebook.h"

namespace nonet::test {

TEST_CASE("The solver counts as a naive one does", "[search]")
{
    constexpr int kLimit = 5;
    Random random(7);
    std::array<int, kLimit + 1> seen{};
    for (const Kind& kind : offeredKinds()) {
        for (int round = 0; round < 12 && kind.level == Level::Beginner; ++round) {
            const RatedPuzzle rated = sample(kind);
            const CellSet all = rated.puzzle.geometry().allCells();
            Grid givens = rated.solution;
            // The naive solver would not finish on a sparse board that is large.
            const int percent = layoutOf(kind).isLarge() ? 50 : 85;
            for (int removed = 0; removed < all.size() * (kind.size < 8 ? 150 : percent) / 100; ++removed) {
                givens.set(random.pick(all), 0);
            }
            const Cell changed = random.pick(all);
            if (const DigitSet free =
                    rated.puzzle.geometry().allDigits() - givens.digitsIn(Rulebook::of(rated.puzzle)->peers(changed));
                round % 2 == 0 && free.any()) {
                givens.set(changed, random.pick(free));
            }
            const int count = Rulebook::of(rated.puzzle)->countSolutions(givens, kLimit);
            REQUIRE(std::ssize(solve(rated.puzzle.withGivens(givens), {.solutionLimit = kLimit}).solutions) == count);
            ++seen[count];
        }
    }
    CHECK(seen[0] > 0);
    CHECK(seen[1] > 0);
    CHECK(seen[kLimit] > 0);
}

TEST_CASE("Clashing, bare and treacherous grids take little work", "[search]")
{
    const SearchOptions brief{.guessLimit = 50'000};
    CHECK(solve(puzzleOf("11" + QString(79, '.')), brief).solvability() == Solvability::None);
    CHECK(solve(Puzzle(), brief).solvability() == Solvability::Several);
    // The last box has two cells for the three digits 1, 2 and 3, and nothing else gives that away.
    CHECK(solve(puzzleOf(QString(54, '.') + "123......" + "...123..." + "......4.."), brief).solvability() ==
          Solvability::None);
    CHECK(solve(puzzleOf(kInkalaLine), brief).solvability() == Solvability::One);
}

TEST_CASE("A search that is cut short is undecided", "[search]")
{
    CHECK(solve(puzzleOf(kInkalaLine), {.guessLimit = 3}).solvability() == Solvability::Undecided);
    const SearchResult cancelled = solve(Puzzle(), {.solutionLimit = 1'000'000, .cancel = Cancel([] { return true; })});
    CHECK(!cancelled.exhausted);
    CHECK(cancelled.solutions.size() < 100'000);
}

TEST_CASE("Cells without a cage are free", "[search]")
{
    const Puzzle puzzle({{4}, {Cage{3, {0, 1}}}});
    CHECK(solve(puzzle, {.solutionLimit = 1000}).solutions.size() == 48);
}

} // namespace nonet::test
