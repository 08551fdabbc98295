#include "core/logic/finding.h"

#include "core/logic/techniques/finders.h"

namespace nonet {
namespace {

bool appliesTo(Technique technique, const Position& position)
{
    switch (needsOf(technique)) {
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

void feed(const Position& position, StepSink& sink)
{
    using enum Technique;
    switch (sink.technique()) {
    case FullHouse:
        return findFullHouses(position, sink);
    case NakedSingle:
        return findNakedSingles(position, sink);
    case HiddenSingle:
        return findHiddenSingles(position, sink);
    case Pointing:
    case Claiming:
        return findLockedCandidates(position, sink);
    case LawOfLeftovers:
        return findLeftovers(position, sink);
    case NakedPair:
        return findNakedSubsets<2>(position, sink);
    case NakedTriple:
        return findNakedSubsets<3>(position, sink);
    case NakedQuad:
        return findNakedSubsets<4>(position, sink);
    case HiddenPair:
        return findHiddenSubsets<2>(position, sink);
    case HiddenTriple:
        return findHiddenSubsets<3>(position, sink);
    case HiddenQuad:
        return findHiddenSubsets<4>(position, sink);
    case XWing:
        return findFish<2>(position, sink);
    case Swordfish:
        return findFish<3>(position, sink);
    case Jellyfish:
        return findFish<4>(position, sink);
    case FinnedXWing:
        return findFinnedFish<2>(position, sink);
    case FinnedSwordfish:
        return findFinnedFish<3>(position, sink);
    case FinnedJellyfish:
        return findFinnedFish<4>(position, sink);
    case Skyscraper:
    case TwoStringKite:
    case TurbotFish:
        return findTurbots(position, sink);
    case EmptyRectangle:
        return findEmptyRectangles(position, sink);
    case XyWing:
        return findXyWings(position, sink);
    case XyzWing:
        return findXyzWings(position, sink);
    case WWing:
        return findWWings(position, sink);
    case UniqueRectangle1:
    case UniqueRectangle2:
    case UniqueRectangle3:
    case UniqueRectangle4:
    case UniqueRectangle5:
    case UniqueRectangle6:
    case HiddenRectangle:
        return findUniqueRectangles(position, sink);
    case AvoidableRectangle:
        return findAvoidableRectangles(position, sink);
    case BugPlusOne:
        return findBugPlusOne(position, sink);
    case SimpleColouring:
        return findSimpleColouring(position, sink);
    case MultiColouring:
        return findMultiColouring(position, sink);
    case RemotePair:
        return findRemotePairs(position, sink);
    case XChain:
    case XyChain:
    case Aic:
    case GroupedAic:
        return findChains(position, sink);
    case SueDeCoq:
        return findSueDeCoq(position, sink);
    case AlsXz:
        return findAlsXz(position, sink);
    case AlsXyWing:
    case AlsChain:
        return findAlsChains(position, sink);
    case DeathBlossom:
        return findDeathBlossoms(position, sink);
    case ForcingChain:
    case ForcingNet:
        return findForcingNets(position, sink);
    case NestedForcingNet:
        return findNestedNets(position, sink);
    case CageRemainder:
        return findCageRemainders(position, sink);
    case UniqueCombination:
        return findUniqueCombinations(position, sink);
    case CageCombination:
        return findCageCombinations(position, sink);
    case CageLockedDigit:
        return findCageLockedDigits(position, sink);
    case CageRequiredDigit:
        return findCageRequiredDigits(position, sink);
    case CageConflict:
        return findCageConflicts(position, sink);
    case RuleOf45:
    case RuleOf45Block:
    case InniesOuties:
    case LargeInniesOuties:
    case InnieOutieDifference:
        return findHouseSums(position, sink);
    case Trial:
        break;
    }
}

std::vector<Step> runFinder(const Position& position, Technique technique, StepSink::Want want, const Cancel& cancel)
{
    StepSink sink(technique, want, cancel);
    if (appliesTo(technique, position)) {
        feed(position, sink);
    }
    return sink.take();
}

} // namespace

std::vector<Step> findAll(const Position& position, Technique technique, const Cancel& cancel)
{
    return runFinder(position, technique, StepSink::Want::All, cancel);
}

std::optional<Step> findFirst(const Position& position, Technique technique, const Cancel& cancel)
{
    std::vector<Step> steps = runFinder(position, technique, StepSink::Want::First, cancel);
    return steps.empty() ? std::nullopt : std::optional(std::move(steps.front()));
}

std::optional<Step> findEasiest(const Position& position, LadderRows rows, const Cancel& cancel)
{
    for (const LadderRow& row : rows) {
        if (auto step = findFirst(position, row.technique, cancel)) {
            return step;
        }
    }
    return std::nullopt;
}

} // namespace nonet
