// The engine under rules in any combination.

#include "core/logic/path.h"
#include "core/model/clashes.h"
#include "core/search/solver.h"
#include "core/text/phrases.h"
#include "engine/engine.h"
#include "support/catch.h"
#include "support/puzzles.h"
#include "support/rulebook.h"
#include "support/verifier.h"

#include <map>

namespace nonet::test {

TEST_CASE("Search and clashes agree with the rulebook on every type of constraint", "[constraints]")
{
    constexpr int kLimit = 6;
    std::array<int, kLimit + 1> seen{};
    for (int seed = 0; seed < 90; ++seed) {
        Random random(seed);
        const RatedPuzzle full = mixedPuzzle(6, seed);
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
    for (int seed = 0; seed < 40; ++seed) {
        const RatedPuzzle rated = dug(mixedPuzzle(seed < 25 ? 6 : kClassicSize, seed), 30, Random(seed));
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
            seen.add(step.technique);
            // The verifier searches blindly, and would not finish on the huge patterns of a nearly empty board.
            if (++count % 9 == 0 &&
                position.candidatesAmong(position.openCells(), position.geometry().allDigits()).size() < 150) {
                checkAllInstances(position, rated.solution, seen);
            }
        });
    }
    for (const Reason::Type type : {Reason::Type::Distinct, Reason::Type::Pair, Reason::Type::Sum}) {
        CHECK(links[type] > 0);
    }
    for (const Reason::Type type : {Reason::Type::Pair, Reason::Type::Sum}) {
        CHECK(inferences[type] > 0);
    }
    for (const LadderRow& row : ladder()) {
        INFO(keyOf(row.technique));
        CHECK((!isAboutMarks(row.technique) || seen.count(row.technique) > 0));
    }
    CHECK(seen.count(Level::Expert) > 20);
}

TEST_CASE("Large boards and overlapping grids are solved and explained by proven steps", "[constraints]")
{
    const Layout layout = GENERATE(Layout{8}, Layout{12}, Layout{16}, Layout::samurai());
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
    const auto findsOne = [](const Rule& rule) {
        Position position(Puzzle({Layout(), {rule}}), Uniqueness::Assumed);
        Marks marks = position.marks();
        marks[at(1, 1)] = marks[at(2, 1)] = marks[at(1, 4)] = {1, 2};
        position.restrictTo(marks);
        return findFirst(position, Technique::UniqueRectangle1).has_value();
    };
    CHECK(findsOne(Parity{true, at(9, 9)}));
    CHECK(!findsOne(Parity{true, at(2, 4)}));
    CHECK(findsOne(Diagonal{true}));
    CHECK(!findsOne(Diagonal{false}));
    CHECK(!findsOne(windowsOf(Layout()).front()));
    CHECK(findsOne(windowsOf(Layout()).back()));
    CHECK(!findsOne(AntiChess{AntiChess::Piece::Knight}));
    CHECK(!findsOne(AntiChess{AntiChess::Piece::King}));
    CHECK(!findsOne(Cage{0, {at(2, 4), at(2, 5)}}));
    CHECK(!findsOne(EdgeMark{Relation::Less, {at(1, 1), at(2, 1)}}));
    CHECK(!findsOne(Unmarked{kLetters}));
    CHECK(!findsOne(Thermometer{{at(2, 4), at(3, 4)}}));
    CHECK(!findsOne(Arrow{{at(1, 1)}, {at(2, 1), at(3, 1)}}));
    CHECK(findsOne(Arrow{{at(3, 1)}, {at(2, 1), at(1, 1)}}));
}

TEST_CASE("A rectangle in a Samurai is silent where only one of its sides lies in a shared box", "[constraints]")
{
    const Puzzle puzzle = Puzzle::withoutRules(Layout::samurai());
    const auto findsOne = [&](int column) {
        Position position(puzzle, Uniqueness::Assumed);
        const Geometry& board = puzzle.geometry();
        Marks marks = position.marks();
        marks[board.cellAt(6, 0)] = marks[board.cellAt(7, 0)] = marks[board.cellAt(6, column)] = {1, 2};
        position.restrictTo(marks);
        return findFirst(position, Technique::UniqueRectangle1).has_value();
    };
    CHECK(findsOne(3));
    CHECK(!findsOne(6));
}

TEST_CASE("Every offered combination is made as asked, and explained by proven steps", "[constraints]")
{
    for (const Kind& kind : offeredCombinations()) {
        INFO(variantKey(kind.variants).toStdString());
        const RatedPuzzle rated = sample(kind);
        CHECK(rated.kind() == kind);
        walkPath(rated, [&](const Position& position, const Step& step) {
            REQUIRE(agreesWith(rated.solution, step));
            REQUIRE(isProven(position, step));
        });
    }
}

TEST_CASE("An arrow longer than the narrow build has room for is solved all the same", "[constraints]")
{
    const RatedPuzzle rated = ratedOf(kEasyLine);
    Arrow arrow;
    for (Cell cell = 0; cell < 30; ++cell) {
        arrow.shaft.push_back(cell);
    }
    for (const QChar figure : QString::number(rated.solution.sumIn(cellSetOf(arrow.shaft)))) {
        arrow.circle.push_back(
            rated.solution.cellsWith(figure.digitValue(), rated.puzzle.geometry().allCells() - cellsOfRule(arrow))
                .first());
    }
    REQUIRE(arrow.circle.size() == 3);
    CHECK(engine::solve(Puzzle({Layout(), {arrow}}, rated.puzzle.givens())).solutions == std::vector{rated.solution});
    std::swap(arrow.circle[0], arrow.circle[2]);
    CHECK(engine::solve(Puzzle({Layout(), {arrow}}, rated.puzzle.givens())).solvability() == Solvability::None);
}

} // namespace nonet::test
