// Each quick way of the ladder beside the plain one that it stands in for.

#include "core/explain/explain.h"
#include "core/logic/path.h"
#include "core/logic/scout.h"
#include "core/logic/techniques/supposition.h"
#include "core/text/language.h"
#include "support/catch.h"
#include "support/puzzles.h"
#include "support/verifier.h"

#include <map>

namespace nonet::test {
namespace {

auto effectsOf(const std::optional<Step>& step)
{
    return step ? std::pair(step->placements, step->eliminations)
                : std::pair<std::vector<Candidate>, std::vector<Candidate>>();
}

/// A killer with all that is Easy done, and much still open.
Position stuckKiller(int index)
{
    Position position(sample({Variant::Killer, kClassicSize, Level::Extreme}, index).puzzle, Uniqueness::Unknown);
    reason(position, ceilingOf(Level::Easy));
    return position;
}

} // namespace

TEST_CASE("A scout that looks only where something changed finds what a fresh look does", "[logic]")
{
    std::vector<RatedPuzzle> puzzles{sample({Variant::Samurai, kClassicSize, Level::Hard}),
                                     sample({Variant::Killer, kClassicSize, Level::Extreme})};
    for (int seed = 0; seed < 12; ++seed) {
        puzzles.push_back(minimalPuzzle(seed % 3 == 0 ? Variant::Jigsaw : Variant::Classic, kClassicSize, seed));
        puzzles.push_back(dug(mixedPuzzle(seed % 2 == 0 ? 6 : kClassicSize, seed), 20, Random(seed)));
    }
    Random random(1);
    const Cancel never;
    Tally seen;
    for (const RatedPuzzle& rated : puzzles) {
        Position position(rated.puzzle, Uniqueness::Assumed);
        Scout scout(position, never);
        for (int round = 0; round < 120 && !position.isSolved(); ++round) {
            for (const LadderRow& row : ladderUpTo(Technique::AlsXz)) {
                if (random.below(3) == 0) {
                    const std::optional<Step> found = scout.findFirst(row.technique);
                    REQUIRE(effectsOf(found) == effectsOf(findFirst(position, row.technique)));
                    seen.add(found ? row.technique : Technique::FullHouse);
                }
            }
            // One candidate at a time, since a small change is the easiest to overlook.
            const Cell cell = random.pick(position.openCells());
            const DigitSet wrong = position.candidates(cell).without(rated.solution[cell]);
            wrong.any() ? position.eliminate({cell, random.pick(wrong)}) : position.place({cell, rated.solution[cell]});
        }
    }
    CHECK(std::ranges::count_if(ladder(), [&](const LadderRow& row) { return seen.count(row.technique) > 0; }) > 50);
}

TEST_CASE("The first chain is the simplest of all chains", "[logic]")
{
    int found = 0;
    for (int seed = 0; seed < 60; ++seed) {
        Position position(minimalPuzzle(Variant::Classic, kClassicSize, seed).puzzle, Uniqueness::Assumed);
        reason(position, ceilingOf(Level::Medium));
        for (const Technique chain : {Technique::XChain, Technique::XyChain, Technique::Aic, Technique::GroupedAic}) {
            const std::vector<Step> all = findAll(position, chain);
            const std::optional<Step> first = findFirst(position, chain);
            REQUIRE(first.has_value() == !all.empty());
            if (first) {
                ++found;
                CHECK(std::get<ChainEvidence>(first->evidence).nodes.size() ==
                      std::get<ChainEvidence>(all.front().evidence).nodes.size());
            }
        }
    }
    CHECK(found > 40);
}

TEST_CASE("A killer ends in the same position whether or not its easy steps are counted", "[logic]")
{
    const Technique ceiling = GENERATE(ceilingOf(Level::Medium), Technique::GroupedAic);
    for (const Level level : {Level::Medium, Level::Expert, Level::Extreme}) {
        for (const int index : {0, 1}) {
            Position counted(sample({Variant::Killer, kClassicSize, level}, index).puzzle, Uniqueness::Assumed);
            Position inWaves = counted;
            const Tally whole = reason(counted, ceiling);
            const Tally rough = reason(inWaves, ceiling, {}, 4);
            CHECK((inWaves.marks() == counted.marks() && inWaves.digits() == counted.digits()));
            CHECK(rough.count(Level::Easy) < whole.count(Level::Easy));
            for (const LadderRow& row : ladder().subspan(rankOf(ceilingOf(Level::Easy)) + 1)) {
                CHECK(rough.count(row.technique) == whole.count(row.technique));
            }
        }
    }
}

TEST_CASE("Nets over hidden cages are proven link by link, and told", "[logic]")
{
    useLanguage("en");
    std::map<Reason::Type, QString> locks;
    for (const int index : {0, 1}) {
        const Position position = stuckKiller(index);
        Supposition plain(position, Supposition::Reach::Singles);
        Supposition deep(position, Supposition::Reach::HiddenCages);
        for (const Candidate candidate : position.candidatesAmong(position.openCells(), DigitSet::lowest(9))) {
            if (plain.refutes(candidate) || !deep.refutes(candidate) || deep.proofSize() > 25) {
                continue;
            }
            const NetEvidence net = deep.proof();
            const Step step{Technique::ForcingNet, {}, {candidate}, net};
            REQUIRE(isProven(position, step));
            const Explanation explanation = explain(position, step);
            for (std::size_t link = 0; link < net.inferences.size(); ++link) {
                if (net.inferences[link].type == Inference::Type::Locked) {
                    locks[net.inferences[link].reason.type] = explanation.beats.at(link).text;
                }
            }
        }
    }
    CHECK(locks[Reason::Type::Sum].contains("Wherever it goes in the cage"));
    CHECK(locks[Reason::Type::HouseSum].contains("These cells now cannot do without"));
}

TEST_CASE("Inner suppositions fail with and without a proof alike, and never for a true digit", "[logic]")
{
    const RatedPuzzle rated = sample({Variant::Killer, kClassicSize, Level::Extreme});
    const Position position = stuckKiller(0);
    Supposition supposition(position, Supposition::Reach::HiddenCages);
    Random random(1);
    int proven = 0;
    for (int round = 0; round < 40; ++round) {
        const Cell cell = random.pick(position.openCells());
        const Candidate candidate{cell, random.pick(position.candidates(cell))};
        if (supposition.refutes(candidate)) {
            continue;
        }
        const bool fails = supposition.failsWithInnerSuppositions();
        REQUIRE((!fails || rated.solution[cell] != candidate.digit));
        supposition.refutes(candidate);
        REQUIRE(supposition.refutesWithInnerSuppositions() == fails);
        if (fails && proven++ < 3) {
            CHECK(isProven(position, {Technique::NestedForcingNet, {}, {candidate}, supposition.proof()}));
        }
    }
    CHECK(proven > 0);
}

} // namespace nonet::test
