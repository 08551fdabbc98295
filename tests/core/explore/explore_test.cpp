#include "core/explain/answers.h"
#include "core/explore/short_path.h"
#include "core/explore/why.h"
#include "core/logic/finding.h"
#include "core/logic/path.h"
#include "core/model/random.h"
#include "core/play/game.h"
#include "core/search/solver.h"
#include "core/storage/examples.h"
#include "core/text/language.h"
#include "support/catch.h"
#include "support/puzzles.h"
#include "support/verifier.h"

namespace nonet::test {
namespace {

Position afterProvenSteps(Position position, const std::vector<Step>& steps, const Grid& solution)
{
    for (const Step& step : steps) {
        INFO(keyOf(step.technique));
        REQUIRE(agreesWith(solution, step));
        REQUIRE(isProven(position, step));
        position.apply(step);
    }
    return position;
}

std::pair<std::vector<Step>, std::vector<Step>> bothPathsOf(const RatedPuzzle& rated)
{
    const Position start(rated.puzzle, Uniqueness::Assumed);
    const std::vector<Step> full = solvingPath(start, oracleOf(rated.solution));
    return {shortPath(start, full), full};
}

int eliminatingSteps(const std::vector<Step>& path, Level from)
{
    return static_cast<int>(std::ranges::count_if(
        path, [&](const Step& step) { return step.placements.empty() && levelOf(step.technique) >= from; }));
}

} // namespace

TEST_CASE("The short way solves every kind with proven steps, none harder than the full path's", "[explore]")
{
    std::vector<RatedPuzzle> puzzles{ratedOf(kInkalaLine)};
    for (const Kind& kind : offeredKinds()) {
        puzzles.push_back(sample(kind));
    }
    for (const RatedPuzzle& rated : puzzles) {
        const auto [shorter, full] = bothPathsOf(rated);
        CHECK(afterProvenSteps({rated.puzzle, Uniqueness::Assumed}, shorter, rated.solution).digits() ==
              rated.solution);
        CHECK(!isHarder(std::ranges::max(shorter, ByRank(), &Step::technique).technique,
                        std::ranges::max(full, ByRank(), &Step::technique).technique));
    }
}

TEST_CASE("The short way has far fewer hard steps, and a killer's far fewer eliminations", "[explore]")
{
    const auto share = [](const Kind& kind, Level from, int puzzles) {
        std::array<double, 2> counts{};
        for (int index = 0; index < puzzles; ++index) {
            const auto [shorter, full] = bothPathsOf(sample(kind, index));
            counts[0] += eliminatingSteps(shorter, from);
            counts[1] += eliminatingSteps(full, from);
        }
        return counts[0] / counts[1];
    };
    CHECK(share({.level = Level::Extreme}, Level::Hard, 12) < 0.6);
    CHECK(share({Variant::Killer, kClassicSize, Level::Medium}, Level::Beginner, 4) < 0.4);
}

TEST_CASE("A leftover of one cell opens the short way of a jigsaw that needs leftovers", "[explore]")
{
    int opened = 0;
    for (int index = 0; index < 80 && opened == 0; ++index) {
        const RatedPuzzle rated = sample({Variant::Jigsaw, kClassicSize, Level::Expert}, index);
        if (findLoneLeftover({rated.puzzle, Uniqueness::Assumed})) {
            const std::vector<Step> path = bothPathsOf(rated).first;
            CHECK(isLoneLeftover(path.front()));
            CHECK(!keyMovesOf(path).front());
            ++opened;
        }
    }
    CHECK(opened > 0);
}

TEST_CASE("Every answer to why is proven, and rules the candidate out or places it", "[explore]")
{
    std::vector<RatedPuzzle> puzzles;
    for (const Kind& kind : offeredKinds()) {
        puzzles.push_back(sample(kind));
    }
    for (int seed = 0; seed < 60; ++seed) {
        puzzles.push_back(minimalPuzzle(Variant::Classic, kClassicSize, seed));
    }
    Random random(14);
    for (const RatedPuzzle& rated : puzzles) {
        Position start(rated.puzzle, Uniqueness::Assumed);
        // Part of the way into the game, and on a large board most of it.
        for (const int open = 10 + random.below(45); start.openCells().size() > open;) {
            start.apply(nextStep(start, oracleOf(rated.solution)));
        }
        const Cell cell = random.pick(start.openCells());
        const Candidate asked{cell, random.below(4) > 0 ? random.pick(start.candidates(cell)) : rated.solution[cell]};
        const Position end = afterProvenSteps(start, why(start, asked, rated.solution), rated.solution);
        REQUIRE(!end.has(asked));
        REQUIRE((end.digits()[cell] == asked.digit) == (rated.solution[cell] == asked.digit));
    }
}

TEST_CASE("Why needs no trial in Inkala's puzzle, and a single answers where there is one", "[explore]")
{
    const RatedPuzzle inkala = ratedOf(kInkalaLine);
    const Position hard(inkala.puzzle, Uniqueness::Assumed);
    const std::vector<Step> steps = why(hard, {at(1, 2), 4}, inkala.solution);
    CHECK(!afterProvenSteps(hard, steps, inkala.solution).has({at(1, 2), 4}));
    CHECK(std::ranges::count(steps, Technique::Trial, &Step::technique) == 0);

    const RatedPuzzle easy = ratedOf(kEasyLine);
    const std::vector<Step> single = why({easy.puzzle, Uniqueness::Assumed}, {at(5, 6), 4}, easy.solution);
    REQUIRE(single.size() == 1);
    CHECK(single.front().technique == Technique::NakedSingle);
}

TEST_CASE("Help with one cell fills it, when each of its hints is applied", "[explore]")
{
    for (const Kind& kind : {Kind{.level = Level::Expert}, Kind{Variant::Killer, kClassicSize, Level::Medium}}) {
        Game game(sample(kind));
        const Cell cell = Position(game.puzzle(), Uniqueness::Unknown).openCells().first();
        for (int hints = 0; game.digits()[cell] == 0; ++hints) {
            const Hint hint = must(findHintForCell(game.situation(Uniqueness::Assumed), cell));
            REQUIRE(hints < 200);
            REQUIRE(isProven(hint.position, *hint.step()));
            REQUIRE(game.apply(*hint.step()));
        }
        CHECK(game.wrongCells().empty());
    }
}

TEST_CASE("Moves come easiest first, and one that is said to leave only singles does", "[explore]")
{
    const Position position = exampleOf(Technique::XyChain);
    const Grid solution = solve(position.puzzle()).solutions.at(0);
    std::vector<Technique> listed;
    int solving = 0;
    for (int rung = 1; rung <= kRungCount; ++rung) {
        for (const Opening& opening : openingsOnRung(position, rung, solution)) {
            Position after = position;
            after.apply(opening.step);
            reason(after, Technique::HiddenSingle);
            CHECK(opening.solves == after.isSolved());
            CHECK(opening.digitsPlaced == (position.openCells() - after.openCells()).size());
            solving += opening.solves ? 1 : 0;
            listed.push_back(opening.step.technique);
        }
    }
    CHECK(solving > 0);
    CHECK(listed.front() == Technique::XyChain);
    CHECK(std::ranges::is_sorted(listed, ByRank()));
}

TEST_CASE("What if finds a dead end only after a false digit, and never hides a finished grid", "[explore]")
{
    useLanguage("en");
    Random random(3);
    int deadEnds = 0;
    for (const Kind& kind : offeredKinds()) {
        const RatedPuzzle rated = sample(kind);
        const Position start(rated.puzzle, Uniqueness::Unknown);
        const Cell cell = random.pick(start.openCells());
        WhatIf trial(start);
        for (const Digit digit : start.candidates(cell)) {
            REQUIRE(trial.place({cell, digit}));
            trial.followSingles();
            if (const std::optional<DeadEnd> deadEnd = trial.deadEnd()) {
                REQUIRE(digit != rated.solution[cell]);
                REQUIRE(describe(trial.position(), *deadEnd).endsWith('.'));
                ++deadEnds;
            } else if (trial.position().isSolved()) {
                REQUIRE(trial.position().digits() == rated.solution);
            }
            trial.takeBackTo(cell);
            REQUIRE(trial.position().marks() == start.marks());
        }
    }
    CHECK(deadEnds > 50);
}

} // namespace nonet::test
