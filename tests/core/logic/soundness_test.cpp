#include "core/logic/finding.h"
#include "core/logic/rating.h"
#include "core/logic/scope.h"
#include "core/search/solver.h"
#include "core/storage/examples.h"
#include "support/catch.h"
#include "support/puzzles.h"
#include "support/verifier.h"

namespace nonet::test {

TEST_CASE("More than 100,000 steps agree with the solution, and their evidence proves them", "[logic]")
{
    std::vector<RatedPuzzle> puzzles;
    for (const Kind& kind : offeredKinds()) {
        puzzles.push_back(sample(kind));
        puzzles.push_back(sample(kind, 1));
    }
    for (int seed = 0; seed < 1700; ++seed) {
        puzzles.push_back(minimalPuzzle(seed % 100 == 0 ? Variant::Jigsaw : Variant::Classic, kClassicSize, seed));
    }
    int steps = 0;
    for (const RatedPuzzle& rated : puzzles) {
        walkPath(rated, [&](const Position& position, const Step& step) {
            ++steps;
            if (!agreesWith(rated.solution, step) || !isProven(position, step) || step.technique == Technique::Trial) {
                FAIL("step " << steps << ", " << keyOf(step.technique));
            }
        });
    }
    CHECK(steps > 100'000);
}

TEST_CASE("Techniques are sound where something easier applies too, on every kind of board", "[logic]")
{
    Tally seen;
    for (const Kind& kind : offeredKinds()) {
        int count = 0;
        walkPath(sample(kind), [&](const Position& position, const Step& step) {
            if (++count % (levelOf(step.technique) < Level::Medium ? 19 : 5) == 3) {
                checkAllInstances(position, sample(kind).solution, seen);
            }
        });
    }
    CHECK(seen.count(Level::Expert) > 200);
    CHECK(seen.count(Level::Extreme) > 200);
}

TEST_CASE("A step stays proven when every candidate outside its scope comes back", "[logic]")
{
    const auto check = [](const Position& position, const Step& step) {
        INFO(keyOf(step.technique));
        Marks kept = scopeOf(position, step);
        for (const Cell cell : position.openCells()) {
            kept[cell] = position.candidates(cell) | (position.geometry().allDigits() - kept[cell]);
        }
        Position widened(position.puzzle(), position.digits(), Uniqueness::Assumed);
        widened.restrictTo(kept);
        REQUIRE(isProven(widened, step));
    };
    for (const Kind& kind : offeredKinds()) {
        walkPath(sample(kind), check);
    }
    for (const LadderRow& row : ladder().first(rankOf(Technique::Trial))) {
        check(exampleOf(row.technique), must(findFirst(exampleOf(row.technique), row.technique)));
    }
}

TEST_CASE("Each example needs its technique next, and the evidence proves it", "[logic]")
{
    for (const LadderRow& row : ladder().first(rankOf(Technique::Trial))) {
        INFO(keyOf(row.technique));
        const Position position = exampleOf(row.technique);
        const Step step = must(findEasiest(position, Technique::Trial));
        CHECK(step.technique == row.technique);
        CHECK(isProven(position, step));
    }
}

TEST_CASE("The verifier accepts a forged conclusion only if it is true, and not for being true", "[logic]")
{
    for (const LadderRow& row : ladder().first(rankOf(Technique::Trial))) {
        INFO(keyOf(row.technique));
        const Position position = exampleOf(row.technique);
        const Grid solution = solve(position.puzzle()).solutions.at(0);
        const Step proven = must(findFirst(position, row.technique));
        int accepted = 0;
        int trueButRefused = 0;
        for (const Candidate candidate :
             position.candidatesAmong(position.openCells(), position.geometry().allDigits())) {
            Step forged = proven;
            (forged.placements.empty() ? forged.eliminations : forged.placements) = {candidate};
            if (isProven(position, forged)) {
                REQUIRE(agreesWith(solution, forged));
                ++accepted;
            } else if (agreesWith(solution, forged)) {
                ++trueButRefused;
            }
        }
        CHECK(accepted >= std::ssize(proven.placements) + std::ssize(proven.eliminations));
        CHECK(trueButRefused > 0);
    }
}

TEST_CASE("The verifier refuses a chain that gives the wrong reason for a link", "[logic]")
{
    const Position position = exampleOf(Technique::Aic);
    const Step proven = must(findFirst(position, Technique::Aic));
    const std::vector<Reason>& reasons = std::get<ChainEvidence>(proven.evidence).reasons;
    for (std::size_t link = 0; link < reasons.size(); ++link) {
        const HouseSet near =
            position.geometry().housesTouching(std::get<ChainEvidence>(proven.evidence).nodes[link].cells);
        Step forged = proven;
        std::get<ChainEvidence>(forged.evidence).reasons[link] =
            Reason::of((position.geometry().allHouses() - near).first());
        CHECK(!isProven(position, forged));
    }
}

TEST_CASE("Inkala's puzzle is reasoned through", "[logic]")
{
    const RatedPuzzle rated = ratedOf(kInkalaLine);
    CHECK(rated.hardest == Technique::NestedForcingNet);
    walkPath(rated, [&](const Position& position, const Step& step) {
        REQUIRE(agreesWith(rated.solution, step));
        REQUIRE(isProven(position, step));
    });
}

TEST_CASE("A rectangle proves nothing unless its digits could swap", "[logic]")
{
    const auto findsOne = [](const Puzzle& puzzle, Uniqueness uniqueness) {
        Position position(puzzle, uniqueness);
        Marks marks = position.marks();
        marks[at(1, 1)] = marks[at(2, 1)] = marks[at(1, 4)] = {1, 2};
        position.restrictTo(marks);
        return findFirst(position, Technique::UniqueRectangle1).has_value();
    };

    CHECK(findsOne(Puzzle(), Uniqueness::Assumed));
    CHECK(!findsOne(Puzzle(), Uniqueness::Unknown));
    CHECK(!findsOne(Puzzle({{kClassicSize}, {Cage{9, {at(1, 1), at(1, 2)}}}}), Uniqueness::Assumed));
    CHECK(findsOne(Puzzle({{kClassicSize}, {Cage{3, {at(1, 1), at(2, 1)}}}}), Uniqueness::Assumed));
    std::vector<int> regions = Layout().boxLabels();
    std::swap(regions[at(2, 1)], regions[at(4, 1)]);
    CHECK(!findsOne(Puzzle({Layout(), {Regions{regions}}}), Uniqueness::Assumed));
}

TEST_CASE("A hidden rectangle is found when the opposite corner has no extras either", "[logic]")
{
    Position position(Puzzle(), Uniqueness::Assumed);
    Marks marks = position.marks();
    marks[at(1, 1)] = marks[at(2, 4)] = {1, 2};
    for (int other = 1; other <= kClassicSize; ++other) {
        if (other != 1 && other != 4) {
            marks[at(2, other)] = marks[at(2, other)].without(1);
        }
        if (other > 2) {
            marks[at(other, 4)] = marks[at(other, 4)].without(1);
        }
    }
    position.restrictTo(marks);
    const Step step = must(findFirst(position, Technique::HiddenRectangle));
    CHECK(step.eliminations == std::vector<Candidate>{{at(2, 4), 2}});
    CHECK(isProven(position, step));
}

TEST_CASE("A cage is not a house", "[logic]")
{
    Position position(Puzzle({{kClassicSize}, {Cage{15, {at(1, 3), at(1, 4), at(2, 4)}}}}), Uniqueness::Assumed);
    position.eliminate({at(1, 3), 5});
    position.eliminate({at(1, 4), 5});
    CHECK(findAll(position, Technique::HiddenSingle).empty());
    CHECK(findAll(position, Technique::CageLockedDigit).empty());
}

TEST_CASE("A trial places a confirmed digit", "[logic]")
{
    const RatedPuzzle rated = ratedOf(kEasyLine);
    const Step step = trialStep(Position(rated.puzzle, Uniqueness::Unknown), oracleOf(rated.solution));
    CHECK(step.technique == Technique::Trial);
    CHECK(step.placements.size() == 1);
    CHECK(agreesWith(rated.solution, step));
}

TEST_CASE("The rating names the hardest step of the path, and grows with the level", "[logic]")
{
    std::vector<Rating> ratings;
    for (const Level level : kLevels) {
        const RatedPuzzle rated = sample({.level = level});
        Tally path;
        walkPath(rated, [&](const Position&, const Step& step) { path.add(step.technique); });
        ratings.push_back(rate(rated.puzzle, oracleOf(rated.solution)));
        CHECK(ratings.back().hardest() == path.hardest());
    }
    CHECK(ratings[0].score <= 2.3);
    CHECK(ratings[5].score >= 6.5);
    CHECK(ratings[0].minutes < ratings[2].minutes);
    CHECK(ratings[2].minutes < ratings[5].minutes);
}

} // namespace nonet::test
