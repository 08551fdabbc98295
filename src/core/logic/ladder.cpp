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
        {UniqueRectangle1, "unique-rectangle-1", Expert, 8, Uniqueness, findUniqueRectangles1},
        {SimpleColouring, "simple-colouring", Expert, 8, Nothing, findSimpleColouring},
        {InnieOutieDifference, "innie-outie-difference", Expert, 8, Cages, findHouseSums},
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

std::optional<Step> findEasiest(const Position& position, Technique ceiling, const Cancel& cancel)
{
    for (const LadderRow& row : ladder().first(static_cast<int>(ceiling) + 1)) {
        if (auto step = findFirst(position, row.technique, cancel)) {
            return step;
        }
    }
    return std::nullopt;
}

} // namespace nonet
