#include "core/logic/ladder.h"

#include <algorithm>

namespace nonet {
namespace {

constexpr auto makeLadder()
{
    using enum Technique;
    using enum Level;
    return std::to_array<LadderRow>({
        {FullHouse, Beginner, 1},
        {NakedSingle, Beginner, 1},
        {CageRemainder, Beginner, 1},
        {ArrowRemainder, Beginner, 1},
        {AcrossAMark, Beginner, 1},
        {OddOrEven, Beginner, 1},
        {ThermometerPlace, Beginner, 1},
        {MissingMark, Beginner, 1},
        {UniqueCombination, Beginner, 1},
        {HiddenSingle, Easy, 2},
        {MarkedPair, Easy, 2},
        {ThermometerRange, Easy, 2},
        {ArrowRange, Easy, 2},
        {CageCombination, Easy, 2},
        {RuleOf45, Easy, 2},
        {Pointing, Medium, 3},
        {SharedBox, Medium, 3},
        {Claiming, Medium, 3},
        {CommonPeer, Medium, 3},
        {UnmarkedPair, Medium, 3},
        {ArrowCombination, Medium, 3},
        {MarkLockedDigit, Medium, 3},
        {CageLockedDigit, Medium, 3},
        {CageRequiredDigit, Medium, 3},
        {NakedPair, Medium, 4},
        {NakedTriple, Medium, 4},
        {HiddenPair, Medium, 5},
        {HiddenTriple, Medium, 5},
        {RuleOf45Block, Medium, 5},
        {InniesOuties, Medium, 5},
        {XWing, Hard, 6},
        {Skyscraper, Hard, 6},
        {TwoStringKite, Hard, 6},
        {TurbotFish, Hard, 6},
        {LawOfLeftovers, Hard, 6},
        {XyWing, Hard, 7},
        {XyzWing, Hard, 7},
        {WWing, Hard, 7},
        {CageConflict, Hard, 7},
        {LargeInniesOuties, Hard, 7},
        {Swordfish, Expert, 8},
        {NakedQuad, Expert, 8},
        {HiddenQuad, Expert, 8},
        {Jellyfish, Expert, 8},
        {EmptyRectangle, Expert, 8},
        {UniqueRectangle1, Expert, 8},
        {UniqueRectangle2, Expert, 8},
        {UniqueRectangle3, Expert, 8},
        {UniqueRectangle4, Expert, 8},
        {UniqueRectangle5, Expert, 8},
        {UniqueRectangle6, Expert, 8},
        {HiddenRectangle, Expert, 8},
        {AvoidableRectangle, Expert, 8},
        {BugPlusOne, Expert, 8},
        {RemotePair, Expert, 8},
        {FinnedXWing, Expert, 8},
        {FinnedSwordfish, Expert, 8},
        {FinnedJellyfish, Expert, 8},
        {SimpleColouring, Expert, 8},
        {MultiColouring, Expert, 8},
        {InnieOutieDifference, Expert, 8},
        {XChain, Extreme, 9},
        {XyChain, Extreme, 9},
        {SueDeCoq, Extreme, 9},
        {AlsXz, Extreme, 9},
        {Aic, Extreme, 9},
        {GroupedAic, Extreme, 9},
        {AlsXyWing, Extreme, 9},
        {AlsChain, Extreme, 9},
        {DeathBlossom, Extreme, 9},
        {ForcingChain, Extreme, 9},
        {ForcingNet, Extreme, 9},
        {NestedForcingNet, Extreme, 9},
        {Trial, Extreme, 9},
    });
}

constexpr auto kLadder = makeLadder();

constexpr std::array<int, kTechniqueCount> makeRanks()
{
    std::array<int, kTechniqueCount> ranks{};
    for (int value = 0; value < kTechniqueCount; ++value) {
        const auto row = std::ranges::find(kLadder, static_cast<Technique>(value), &LadderRow::technique);
        ranks[value] = static_cast<int>(row - kLadder.begin());
    }
    return ranks;
}

constexpr auto kRanks = makeRanks();

static_assert(kLadder.size() == kTechniqueCount && std::ranges::max(kRanks) < kTechniqueCount,
              "Every technique has one row.");
static_assert(std::ranges::is_sorted(kLadder, {}, &LadderRow::level));
static_assert(std::ranges::is_sorted(kLadder, {}, &LadderRow::rung));

} // namespace

LadderRows ladder()
{
    return kLadder;
}

LadderRows ladderUpTo(Technique ceiling)
{
    return ladder().first(rankOf(ceiling) + 1);
}

int rankOf(Technique technique)
{
    return kRanks[static_cast<int>(technique)];
}

Technique ceilingOf(Level level)
{
    return std::prev(std::ranges::upper_bound(kLadder, level, {}, &LadderRow::level))->technique;
}

} // namespace nonet
