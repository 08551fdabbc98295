#include "core/logic/ladder.h"

#include "core/logic/techniques/finders.h"

#include <algorithm>

namespace nonet {
namespace {

constexpr std::array<LadderRow, kTechniqueCount> makeLadder()
{
    using enum Technique;
    using enum Level;
    using enum Needs;
    return {{
        {FullHouse, "full-house", Beginner, 1, Nothing, findFullHouses},
        {NakedSingle, "naked-single", Beginner, 1, Nothing, findNakedSingles},
        {CageRemainder, "cage-remainder", Beginner, 1, Cages, findCageRemainders},
        {UniqueCombination, "unique-combination", Beginner, 1, Cages, findUniqueCombinations},
        {HiddenSingle, "hidden-single", Easy, 2, Nothing, findHiddenSingles},
        {CageCombination, "cage-combination", Easy, 2, Cages, findCageCombinations},
        {RuleOf45, "rule-of-45", Easy, 2, Cages, findHouseSums},
        {Pointing, "pointing", Medium, 3, Nothing, findLockedCandidates},
        {Claiming, "claiming", Medium, 3, Nothing, findLockedCandidates},
        {CageLockedDigit, "cage-locked-digit", Medium, 3, Cages, findCageLockedDigits},
        {CageRequiredDigit, "cage-required-digit", Medium, 3, Cages, findCageRequiredDigits},
        {NakedPair, "naked-pair", Medium, 4, Nothing, findNakedSubsets<2>},
        {NakedTriple, "naked-triple", Medium, 4, Nothing, findNakedSubsets<3>},
        {HiddenPair, "hidden-pair", Medium, 5, Nothing, findHiddenSubsets<2>},
        {HiddenTriple, "hidden-triple", Medium, 5, Nothing, findHiddenSubsets<3>},
        {RuleOf45Block, "rule-of-45-block", Medium, 5, Cages, findHouseSums},
        {InniesOuties, "innies-outies", Medium, 5, Cages, findHouseSums},
        {XWing, "x-wing", Hard, 6, Nothing, findFish<2>},
        {Skyscraper, "skyscraper", Hard, 6, Nothing, findTurbots},
        {TwoStringKite, "two-string-kite", Hard, 6, Nothing, findTurbots},
        {TurbotFish, "turbot-fish", Hard, 6, Nothing, findTurbots},
        {LawOfLeftovers, "law-of-leftovers", Hard, 6, IrregularRegions, findLeftovers},
        {XyWing, "xy-wing", Hard, 7, Nothing, findXyWings},
        {XyzWing, "xyz-wing", Hard, 7, Nothing, findXyzWings},
        {WWing, "w-wing", Hard, 7, Nothing, findWWings},
        {CageConflict, "cage-conflict", Hard, 7, Cages, findCageConflicts},
        {LargeInniesOuties, "large-innies-outies", Hard, 7, Cages, findHouseSums},
        {Swordfish, "swordfish", Expert, 8, Nothing, findFish<3>},
        {NakedQuad, "naked-quad", Expert, 8, Nothing, findNakedSubsets<4>},
        {HiddenQuad, "hidden-quad", Expert, 8, Nothing, findHiddenSubsets<4>},
        {Jellyfish, "jellyfish", Expert, 8, Nothing, findFish<4>},
        {EmptyRectangle, "empty-rectangle", Expert, 8, Nothing, findEmptyRectangles},
        {UniqueRectangle1, "unique-rectangle-1", Expert, 8, Uniqueness, findUniqueRectangles},
        {UniqueRectangle2, "unique-rectangle-2", Expert, 8, Uniqueness, findUniqueRectangles},
        {UniqueRectangle3, "unique-rectangle-3", Expert, 8, Uniqueness, findUniqueRectangles},
        {UniqueRectangle4, "unique-rectangle-4", Expert, 8, Uniqueness, findUniqueRectangles},
        {UniqueRectangle5, "unique-rectangle-5", Expert, 8, Uniqueness, findUniqueRectangles},
        {UniqueRectangle6, "unique-rectangle-6", Expert, 8, Uniqueness, findUniqueRectangles},
        {HiddenRectangle, "hidden-rectangle", Expert, 8, Uniqueness, findUniqueRectangles},
        {AvoidableRectangle, "avoidable-rectangle", Expert, 8, Uniqueness, findAvoidableRectangles},
        {BugPlusOne, "bug-plus-one", Expert, 8, Uniqueness, findBugPlusOne},
        {RemotePair, "remote-pair", Expert, 8, Nothing, findRemotePairs},
        {FinnedXWing, "finned-x-wing", Expert, 8, Nothing, findFinnedFish<2>},
        {FinnedSwordfish, "finned-swordfish", Expert, 8, Nothing, findFinnedFish<3>},
        {FinnedJellyfish, "finned-jellyfish", Expert, 8, Nothing, findFinnedFish<4>},
        {SimpleColouring, "simple-colouring", Expert, 8, Nothing, findSimpleColouring},
        {MultiColouring, "multi-colouring", Expert, 8, Nothing, findMultiColouring},
        {InnieOutieDifference, "innie-outie-difference", Expert, 8, Cages, findHouseSums},
        {XChain, "x-chain", Extreme, 9, Nothing, findChains},
        {XyChain, "xy-chain", Extreme, 9, Nothing, findChains},
        {SueDeCoq, "sue-de-coq", Extreme, 9, Nothing, findSueDeCoq},
        {AlsXz, "als-xz", Extreme, 9, Nothing, findAlsXz},
        {Aic, "aic", Extreme, 9, Nothing, findChains},
        {GroupedAic, "grouped-aic", Extreme, 9, Nothing, findChains},
        {AlsXyWing, "als-xy-wing", Extreme, 9, Nothing, findAlsChains},
        {AlsChain, "als-chain", Extreme, 9, Nothing, findAlsChains},
        {DeathBlossom, "death-blossom", Extreme, 9, Nothing, findDeathBlossoms},
        {ForcingChain, "forcing-chain", Extreme, 9, Nothing, findForcingNets},
        {ForcingNet, "forcing-net", Extreme, 9, Nothing, findForcingNets},
        {NestedForcingNet, "nested-forcing-net", Extreme, 9, Nothing, findNestedNets},
        {Trial, "trial", Extreme, 9, Nothing, nullptr},
    }};
}

constexpr auto kLadder = makeLadder();

static_assert(std::ranges::all_of(kLadder,
                                  [](const LadderRow& row) {
                                      return &row == &kLadder[static_cast<int>(row.technique)];
                                  }),
              "The rows stand in the order of the Technique enumeration.");
static_assert(std::ranges::is_sorted(kLadder, {}, &LadderRow::level));
static_assert(std::ranges::is_sorted(kLadder, {}, &LadderRow::rung));

std::vector<Step> runFinder(const Position& position, Technique technique, StepSink::Want want, const Cancel& cancel)
{
    StepSink sink(technique, want, cancel);
    if (const auto find = ladderRow(technique).find; find != nullptr && appliesTo(technique, position)) {
        find(position, sink);
    }
    return sink.take();
}

} // namespace

std::span<const LadderRow> ladder()
{
    return kLadder;
}

const LadderRow& ladderRow(Technique technique)
{
    return kLadder[static_cast<int>(technique)];
}

std::optional<Technique> techniqueByKey(std::string_view key)
{
    const auto row = std::ranges::find(ladder(), key, &LadderRow::key);
    return row == ladder().end() ? std::nullopt : std::optional(row->technique);
}

Technique ceilingOf(Level level)
{
    return std::prev(std::ranges::upper_bound(kLadder, level, {}, &LadderRow::level))->technique;
}

bool appliesTo(Technique technique, const Position& position)
{
    switch (ladderRow(technique).needs) {
    case Needs::Uniqueness:
        return position.assumesUniqueness();
    case Needs::Cages:
        return !position.puzzle().cages().empty();
    case Needs::IrregularRegions:
        return !position.geometry().hasBoxes();
    case Needs::Nothing:
        break;
    }
    return true;
}

std::vector<Step> findAll(const Position& position, Technique technique, const Cancel& cancel)
{
    return runFinder(position, technique, StepSink::Want::All, cancel);
}

std::optional<Step> findFirst(const Position& position, Technique technique, const Cancel& cancel)
{
    std::vector<Step> steps = runFinder(position, technique, StepSink::Want::First, cancel);
    return steps.empty() ? std::nullopt : std::optional(std::move(steps.front()));
}

std::optional<Step> findEasiest(const Position& position, Technique ceiling, const Cancel& cancel, Technique floor)
{
    for (int index = static_cast<int>(floor); index <= static_cast<int>(ceiling); ++index) {
        if (auto step = findFirst(position, static_cast<Technique>(index), cancel)) {
            return step;
        }
    }
    return std::nullopt;
}

} // namespace nonet
