#include "core/logic/technique.h"

namespace nonet {
namespace {

struct Identity {
    std::string_view key;
    Needs needs = Needs::Nothing;
};

constexpr Identity identityOf(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case FullHouse:
        return {"full-house"};
    case NakedSingle:
        return {"naked-single"};
    case HiddenSingle:
        return {"hidden-single"};
    case Pointing:
        return {"pointing"};
    case Claiming:
        return {"claiming"};
    case LawOfLeftovers:
        return {"law-of-leftovers", Needs::IrregularRegions};
    case NakedPair:
        return {"naked-pair"};
    case NakedTriple:
        return {"naked-triple"};
    case NakedQuad:
        return {"naked-quad"};
    case HiddenPair:
        return {"hidden-pair"};
    case HiddenTriple:
        return {"hidden-triple"};
    case HiddenQuad:
        return {"hidden-quad"};
    case XWing:
        return {"x-wing"};
    case Swordfish:
        return {"swordfish"};
    case Jellyfish:
        return {"jellyfish"};
    case FinnedXWing:
        return {"finned-x-wing"};
    case FinnedSwordfish:
        return {"finned-swordfish"};
    case FinnedJellyfish:
        return {"finned-jellyfish"};
    case Skyscraper:
        return {"skyscraper"};
    case TwoStringKite:
        return {"two-string-kite"};
    case TurbotFish:
        return {"turbot-fish"};
    case EmptyRectangle:
        return {"empty-rectangle"};
    case XyWing:
        return {"xy-wing"};
    case XyzWing:
        return {"xyz-wing"};
    case WWing:
        return {"w-wing"};
    case UniqueRectangle1:
        return {"unique-rectangle-1", Needs::Uniqueness};
    case UniqueRectangle2:
        return {"unique-rectangle-2", Needs::Uniqueness};
    case UniqueRectangle3:
        return {"unique-rectangle-3", Needs::Uniqueness};
    case UniqueRectangle4:
        return {"unique-rectangle-4", Needs::Uniqueness};
    case UniqueRectangle5:
        return {"unique-rectangle-5", Needs::Uniqueness};
    case UniqueRectangle6:
        return {"unique-rectangle-6", Needs::Uniqueness};
    case HiddenRectangle:
        return {"hidden-rectangle", Needs::Uniqueness};
    case AvoidableRectangle:
        return {"avoidable-rectangle", Needs::Uniqueness};
    case BugPlusOne:
        return {"bug-plus-one", Needs::Uniqueness};
    case SimpleColouring:
        return {"simple-colouring"};
    case MultiColouring:
        return {"multi-colouring"};
    case RemotePair:
        return {"remote-pair"};
    case XChain:
        return {"x-chain"};
    case XyChain:
        return {"xy-chain"};
    case Aic:
        return {"aic"};
    case GroupedAic:
        return {"grouped-aic"};
    case SueDeCoq:
        return {"sue-de-coq"};
    case AlsXz:
        return {"als-xz"};
    case AlsXyWing:
        return {"als-xy-wing"};
    case AlsChain:
        return {"als-chain"};
    case DeathBlossom:
        return {"death-blossom"};
    case ForcingChain:
        return {"forcing-chain"};
    case ForcingNet:
        return {"forcing-net"};
    case NestedForcingNet:
        return {"nested-forcing-net"};
    case CageRemainder:
        return {"cage-remainder", Needs::Cages};
    case UniqueCombination:
        return {"unique-combination", Needs::Cages};
    case CageCombination:
        return {"cage-combination", Needs::Cages};
    case CageLockedDigit:
        return {"cage-locked-digit", Needs::Cages};
    case CageRequiredDigit:
        return {"cage-required-digit", Needs::Cages};
    case CageConflict:
        return {"cage-conflict", Needs::Cages};
    case RuleOf45:
        return {"rule-of-45", Needs::Cages};
    case RuleOf45Block:
        return {"rule-of-45-block", Needs::Cages};
    case InniesOuties:
        return {"innies-outies", Needs::Cages};
    case LargeInniesOuties:
        return {"large-innies-outies", Needs::Cages};
    case InnieOutieDifference:
        return {"innie-outie-difference", Needs::Cages};
    case SharedBox:
        return {"shared-box", Needs::SeveralGrids};
    case CommonPeer:
        return {"common-peer", Needs::FurtherPeers};
    case OddOrEven:
        return {"odd-or-even", Needs::Parity};
    case AcrossAMark:
        return {"across-a-mark", Needs::EdgeMarks};
    case MarkedPair:
        return {"marked-pair", Needs::EdgeMarks};
    case MissingMark:
        return {"missing-mark", Needs::AllMarksGiven};
    case UnmarkedPair:
        return {"unmarked-pair", Needs::AllMarksGiven};
    case ThermometerPlace:
        return {"thermometer-place", Needs::Thermometers};
    case ThermometerRange:
        return {"thermometer-range", Needs::Thermometers};
    case ArrowRemainder:
        return {"arrow-remainder", Needs::Arrows};
    case ArrowRange:
        return {"arrow-range", Needs::Arrows};
    case ArrowCombination:
        return {"arrow-combination", Needs::Arrows};
    case MarkLockedDigit:
        return {"mark-locked-digit", Needs::MarksOrLines};
    case Trial:
        return {"trial"};
    }
    return {};
}

static_assert(identityOf(static_cast<Technique>(kTechniqueCount)).key.empty(), "Raise kTechniqueCount.");

} // namespace

Needs needsOf(Technique technique)
{
    return identityOf(technique).needs;
}

bool isAboutMarks(Technique technique)
{
    using enum Needs;
    return std::ranges::count(std::array{Parity, EdgeMarks, AllMarksGiven, Thermometers, Arrows, MarksOrLines},
                              needsOf(technique)) > 0;
}

std::string_view keyOf(Technique technique)
{
    return identityOf(technique).key;
}

std::optional<Technique> techniqueByKey(std::string_view key)
{
    for (int value = 0; value < kTechniqueCount; ++value) {
        if (const auto technique = static_cast<Technique>(value); keyOf(technique) == key) {
            return technique;
        }
    }
    return std::nullopt;
}

} // namespace nonet
