#include "core/scan/guesses.h"
#include "core/scan/scan.h"
#include "support/puzzles.h"

#include <set>

namespace nonet::test {
namespace {

/// What a flawless eye would report of a classic.
photo::SeenGrid seenPlainly(const Puzzle& puzzle)
{
    photo::SeenGrid grid{.size = kClassicSize};
    for (const Cell cell : puzzle.geometry().allCells()) {
        photo::SeenCell& seen =
            grid.cells.emplace_back(photo::SeenCell{.ink = {0.8F, 0.8F, 0.8F}, .top = 0.2F, .bottom = 0.8F});
        if (const Digit digit = puzzle.givens()[cell]; digit != 0) {
            seen.blank = 0;
            seen.printed[digit] = 1;
        }
        for (const Cell next : {cell % 9 < 8 ? cell + 1 : 81, cell + 9}) {
            if (next < 81) {
                const bool partsBoxes = puzzle.geometry().regionOf(cell) != puzzle.geometry().regionOf(next);
                grid.edges.push_back({cell, next, -7, partsBoxes ? 0.06F : 0.02F});
            }
        }
    }
    return grid;
}

} // namespace

TEST_CASE("Guesses come once each, likeliest first", "[photo]")
{
    Guesses guesses({{{1, 0.5}, {2, 0}, {3, 2}}, {{4, 1}, {5, 1.7}}, {{6, 0}}, {{7, 0}, {8, 0.1}, {9, 5}}});
    CHECK(guesses.likeliest().values == std::vector{2, 4, 6, 7});
    std::set seen{guesses.likeliest().values};
    double cost = 0;
    while (const std::optional<Guess> guess = guesses.next(100)) {
        CHECK(guess->cost >= cost - 1e-9);
        CHECK(seen.insert(guess->values).second);
        cost = guess->cost;
    }
    CHECK(seen.size() == 18);
    CHECK(cost == Approx(7.7));
}

TEST_CASE("The rules repair a misread given, and say so", "[photo]")
{
    const Puzzle puzzle = puzzleOf(kEasyLine);
    photo::SeenGrid grid = seenPlainly(puzzle);
    CHECK(interpret(grid).unsure().empty());
    grid.cells[at(1, 3)].printed = {0, 0, 0, 0.05F, 0, 0, 0, 0, 0, 0.95F};
    const Scan scan = interpret(grid);
    CHECK(scan.puzzle == puzzle);
    CHECK(scan.unsure() == CellSet{at(1, 3)});
}

TEST_CASE("Shaded cells tell the givens from entries in the same type", "[photo]")
{
    const Puzzle puzzle = puzzleOf(kEasyLine);
    photo::SeenGrid grid = seenPlainly(puzzleOf(QString(kEasyLine).replace(0, 2, "43")));
    for (const Cell cell : puzzle.geometry().allCells()) {
        grid.cells[cell].paper.fill(puzzle.givens()[cell] != 0 ? 0.8F : 1);
    }
    grid.cells[at(1, 2)].paper = {1, 0.6F, 0.6F};
    const Scan scan = interpret(grid);
    CHECK(scan.puzzle == puzzle);
    CHECK(scan.entries.filledCells() == CellSet{at(1, 1), at(1, 2)});
}

TEST_CASE("The solution tips a close call about handwriting, and never a clear one", "[photo]")
{
    photo::SeenGrid grid = seenPlainly(puzzleOf(kEasyLine));
    photo::SeenCell& cell = grid.cells[at(1, 1)]; // It must be 4.
    cell.blank = 0;
    const auto [chanceOfNine, digit, isUnsure] =
        GENERATE(table<float, Digit, bool>({{0.99F, 9, false}, {0.9F, 9, true}, {0.6F, 4, true}, {0.1F, 4, false}}));
    cell.written[9] = chanceOfNine;
    cell.written[4] = 1 - chanceOfNine;
    const Scan scan = interpret(grid);
    CHECK(scan.entries[at(1, 1)] == digit);
    CHECK(scan.unsure().any() == isUnsure);
}

} // namespace nonet::test
