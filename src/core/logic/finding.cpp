#include "core/logic/finding.h"

#include "core/logic/techniques/finders.h"

namespace nonet::NONET_WIDTH {
namespace {

bool appliesTo(Technique technique, const Position& position)
{
    const Constraints& constraints = position.puzzle().constraints();
    switch (needsOf(technique)) {
    case Needs::Uniqueness:
        return position.assumesUniqueness();
    case Needs::Cages:
        return !position.puzzle().cages().empty();
    case Needs::FurtherPeers:
        return position.puzzle().hasFurtherPeers();
    case Needs::SeveralGrids:
        return position.geometry().gridCount() > 1;
    case Needs::Parity:
        return !constraints.domains.empty();
    case Needs::EdgeMarks:
    case Needs::AllMarksGiven:
    case Needs::Thermometers:
        return !constraints.pairs.empty();
    case Needs::Arrows:
        return constraints.sums.size() > position.puzzle().cages().size();
    case Needs::MarksOrLines:
        return !constraints.pairs.empty() || constraints.sums.size() > position.puzzle().cages().size();
    case Needs::IrregularRegions:
        return !position.geometry().hasBoxes();
    case Needs::Nothing:
        break;
    }
    return true;
}

void feed(Analysis& analysis, StepSink& sink)
{
    using enum Technique;
    const Position& position = analysis.position();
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
        return findTurbots(analysis, sink);
    case EmptyRectangle:
        return findEmptyRectangles(analysis, sink);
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
        return findSimpleColouring(analysis, sink);
    case MultiColouring:
        return findMultiColouring(analysis, sink);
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
        return findAlsXz(analysis, sink);
    case AlsXyWing:
    case AlsChain:
        return findAlsChains(analysis, sink);
    case DeathBlossom:
        return findDeathBlossoms(analysis, sink);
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
    case SharedBox:
        return findSharedBoxes(position, sink);
    case CommonPeer:
        return findCommonPeers(position, sink);
    case OddOrEven:
        return findDomains(position, sink);
    case AcrossAMark:
    case MarkedPair:
    case MissingMark:
    case UnmarkedPair:
        return findAcrossEdges(position, sink);
    case ThermometerPlace:
    case ThermometerRange:
        return findThermometerBounds(position, sink);
    case ArrowRemainder:
        return findArrowRemainders(position, sink);
    case ArrowRange:
        return findArrowRanges(position, sink);
    case ArrowCombination:
        return findArrowCombinations(position, sink);
    case MarkLockedDigit:
        return findMarkLockedDigits(position, sink);
    case Trial:
        break;
    }
}

std::vector<Step> runFinder(Analysis& analysis, Technique technique, StepSink::Want want, const Cancel& cancel,
                            CellSet onlySum = {})
{
    if (!appliesTo(technique, analysis.position())) {
        return {};
    }
    StepSink sink(technique, want, cancel, onlySum);
    feed(analysis, sink);
    return sink.take();
}

} // namespace

std::vector<Step> findAll(const Position& position, Technique technique, const Cancel& cancel)
{
    Analysis analysis(position);
    return runFinder(analysis, technique, StepSink::Want::All, cancel);
}

std::optional<Step> findFirst(const Position& position, Technique technique, const Cancel& cancel)
{
    return findEasiest(position, ladder().subspan(rankOf(technique), 1), cancel);
}

std::optional<Step> findEasiest(const Position& position, LadderRows rows, const Cancel& cancel)
{
    Analysis analysis(position);
    for (const LadderRow& row : rows) {
        if (std::vector<Step> steps = runFinder(analysis, row.technique, StepSink::Want::First, cancel);
            !steps.empty()) {
            return std::move(steps.front());
        }
    }
    return std::nullopt;
}

std::optional<Step> findAgain(const Position& position, const Step& earlier)
{
    CellSet sum;
    if (const auto* cage = std::get_if<CageEvidence>(&earlier.evidence)) {
        sum = cage->cage.cells;
    } else if (const auto* equation = std::get_if<HouseSum>(&earlier.evidence)) {
        sum = equation->innies | equation->outies;
    }
    Analysis analysis(position);
    std::vector<Step> found = runFinder(analysis, earlier.technique, StepSink::Want::All, {}, sum);
    const auto sharedEffects = [&](const Step& step) {
        return (!step.placements.empty() && step.placements == earlier.placements ? 1 : 0) +
               std::ranges::count_if(step.eliminations, [&](Candidate gone) { return earlier.eliminates(gone); });
    };
    const auto best = std::ranges::max_element(found, {}, sharedEffects);
    return best != found.end() && sharedEffects(*best) > 0 ? std::optional(std::move(*best)) : std::nullopt;
}

std::optional<Step> findSingle(const Position& position, Technique ceiling)
{
    for (const Technique single : kSingles) {
        if (std::optional<Step> step = isHarder(single, ceiling) ? std::nullopt : findFirst(position, single)) {
            return step;
        }
    }
    return std::nullopt;
}

std::optional<Step> findLoneLeftover(const Position& position)
{
    std::vector<Step> steps = findAll(position, Technique::LawOfLeftovers);
    const auto found = std::ranges::find_if(steps, [&](const Step& step) {
        return isLoneLeftover(step) &&
               position.candidatesIn(cellsOf(step.eliminations)).size() == std::ssize(step.eliminations) + 1;
    });
    return found != steps.end() ? std::optional(std::move(*found)) : std::nullopt;
}

} // namespace nonet::NONET_WIDTH
