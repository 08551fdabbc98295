// The engine on boards and constraints that no offered kind has.

#include "core/logic/path.h"
#include "core/model/clashes.h"
#include "core/search/solver.h"
#include "support/catch.h"
#include "support/puzzles.h"
#include "support/rulebook.h"
#include "support/verifier.h"

#include <map>

namespace nonet::test {
namespace {

/// The diagonals and a knight's move apart are too much for a small board together, so each takes a turn.
Constraints peersBeyondTheUsual(const Geometry& geometry, int turn)
{
    Constraints constraints;
    if (turn % 3 == 0) {
        constraints.houses.push_back({.cells = filtered(geometry.allCells(), [&](Cell cell) {
                                          return geometry.rowOf(cell) == geometry.columnOf(cell);
                                      })});
    } else if (turn % 3 == 1) {
        for (const Cell cell : geometry.allCells()) {
            if (const auto knight = geometry.findCell(geometry.rowOf(cell) + 1, geometry.columnOf(cell) + 2)) {
                constraints.distincts.push_back({{cell, *knight}});
            }
        }
    }
    return constraints;
}

/// Some of every type, all of which this solution meets.
void addMarks(const Geometry& geometry, const Grid& solution, Random& random, Constraints& constraints)
{
    for (int count = 0; count < 4; ++count) {
        const Cell cell = random.pick(geometry.allCells());
        const Cell beside = random.pick(geometry.neighbours({cell}));
        const bool rises = solution[cell] < solution[beside];
        constraints.pairs.push_back(
            Pair::where({cell, beside}, geometry.size(), [&](Digit a, Digit b) { return a != b && (a < b) == rises; }));

        const Cell other = random.pick(geometry.allCells());
        constraints.domains.push_back(
            {{other}, filtered(geometry.allDigits(), [&](Digit digit) { return digit % 2 == solution[other] % 2; })});
    }
    for (int count = 0; count < 2; ++count) {
        const Cell circle = random.pick(geometry.allCells());
        Sum arrow{.cells = {circle}, .minus = {circle}};
        while (arrow.cells.size() < 3) {
            arrow.cells.insert(random.pick(geometry.neighbours(arrow.cells)));
        }
        arrow.total = solution.sumIn(arrow.plus()) - solution[circle];
        constraints.sums.push_back(arrow);
    }
}

RatedPuzzle markedPuzzle(int size, int seed)
{
    Random random(seed);
    const Geometry& geometry = Geometry::classic(size);
    Constraints constraints = peersBeyondTheUsual(geometry, seed);
    const Grid solution = must(randomSolution(Puzzle::ofConstraints({size}, constraints), random, kDefaultGuessLimit));
    addMarks(geometry, solution, random, constraints);
    return {Puzzle::ofConstraints({size}, constraints).withGivens(solution), solution};
}

/// Takes givens out while a short search still proves the solution to be the only one.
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

} // namespace

TEST_CASE("Search and clashes agree with the rulebook on every type of constraint", "[constraints]")
{
    constexpr int kLimit = 6;
    std::array<int, kLimit + 1> seen{};
    for (int seed = 0; seed < 90; ++seed) {
        Random random(seed);
        const RatedPuzzle full = markedPuzzle(6, seed);
        const Rulebook rulebook(full.puzzle);
        const CellSet all = full.puzzle.geometry().allCells();
        Grid givens = full.solution;
        for (int removed = 0; removed < 70; ++removed) {
            givens.set(random.pick(all), 0);
        }
        if (seed % 2 == 0) {
            givens.set(random.pick(all), 1 + random.below(6));
        }
        const int count = rulebook.countSolutions(givens, kLimit);
        REQUIRE(std::ssize(solve(full.puzzle.withGivens(givens), {.solutionLimit = kLimit}).solutions) == count);
        REQUIRE((count == 0 || findClashes(full.puzzle, givens).empty()));
        ++seen[count];

        // Any other solution of the bare grid can break only what was added.
        const Grid other = must(randomSolution(Puzzle::classic(6), random, kDefaultGuessLimit));
        REQUIRE(findClashes(full.puzzle, other).empty() == rulebook.allows(other));
        REQUIRE(findClashes(full.puzzle, full.solution).empty());
    }
    CHECK(seen[0] > 0);
    CHECK(seen[1] > 0);
    CHECK(seen[kLimit] > 0);
}

TEST_CASE("Every technique stays sound under every type of constraint, and links and nets use them", "[constraints]")
{
    Tally seen;
    std::map<Reason::Type, int> links;
    std::map<Reason::Type, int> inferences;
    for (int seed = 0; seed < 12; ++seed) {
        const RatedPuzzle rated = dug(markedPuzzle(seed < 9 ? 6 : kClassicSize, seed), 30, Random(seed));
        int count = 0;
        walkPath(rated, [&](const Position& position, const Step& step) {
            REQUIRE(agreesWith(rated.solution, step));
            REQUIRE(isProven(position, step));
            if (const auto* chain = std::get_if<ChainEvidence>(&step.evidence)) {
                for (const Reason reason : chain->reasons) {
                    ++links[reason.type];
                }
            } else if (const auto* net = std::get_if<NetEvidence>(&step.evidence)) {
                for (const Inference& inference : net->inferences) {
                    ++inferences[inference.reason.type];
                }
            }
            if (++count % 9 == 0) {
                checkAllInstances(position, rated.solution, seen);
            }
        });
    }
    for (const Reason::Type type : {Reason::Type::Distinct, Reason::Type::Pair, Reason::Type::Sum}) {
        CHECK(links[type] > 0);
    }
    for (const Reason::Type type : {Reason::Type::Domain, Reason::Type::Pair, Reason::Type::Sum}) {
        CHECK(inferences[type] > 0);
    }
    CHECK(seen.count(Level::Expert) > 20);
}

TEST_CASE("Large boards and overlapping grids are solved and explained by proven steps", "[constraints]")
{
    const Layout layout = GENERATE(Layout{8}, Layout{12}, Layout{16}, kSamurai);
    Random random(4);
    const Puzzle empty({layout});
    const Grid solution = must(randomSolution(empty, random, kDefaultGuessLimit));
    REQUIRE(Rulebook(empty).countSolutions(solution, 1) == 1);
    const RatedPuzzle rated = dug({empty, solution}, 3, random);
    Tally path;
    walkPath(rated, [&](const Position& position, const Step& step) {
        REQUIRE(agreesWith(solution, step));
        REQUIRE(isProven(position, step));
        path.add(step.technique);
    });
    CHECK(path.count(Technique::Trial) == 0);
    CHECK(path.count(Technique::HiddenSingle) > 0);
}

TEST_CASE("A rectangle is silent wherever some constraint could tell its two solutions apart", "[constraints]")
{
    const auto findsOne = [](const Constraints& constraints) {
        Position position(Puzzle::ofConstraints(Layout(), constraints), Uniqueness::Assumed);
        Marks marks = position.marks();
        marks[at(1, 1)] = marks[at(2, 1)] = marks[at(1, 4)] = {1, 2};
        position.restrictTo(marks);
        return findFirst(position, Technique::UniqueRectangle1).has_value();
    };
    CHECK(findsOne({.domains = {{{at(9, 9)}, {1, 3}}}}));
    CHECK(!findsOne({.domains = {{{at(2, 4)}, {1, 3}}}}));
    CHECK(!findsOne(peersBeyondTheUsual(Geometry::classic(kClassicSize), 0)));
    CHECK(!findsOne({.distincts = {{{at(2, 4), at(4, 5)}}}}));
    CHECK(!findsOne({.pairs = {Pair::where({at(1, 1), at(2, 1)}, kClassicSize, std::less())}}));
    CHECK(!findsOne({.sums = {{{at(1, 1), at(2, 1), at(3, 1)}, 0, {at(1, 1)}}}}));
}

} // namespace nonet::test
