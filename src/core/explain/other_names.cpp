#include "core/explain/other_names.h"

#include "core/text/tr.h"

namespace nonet {

QString otherNamesOf(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case FullHouse:
        return Tr::tr("Last digit, open single");
    case NakedSingle:
        return Tr::tr("Sole candidate, singleton, forced digit");
    case HiddenSingle:
        return Tr::tr("Unique candidate, pinned digit, scanning, cross-hatching");
    case Pointing:
        return Tr::tr("Locked candidates type 1, pointing pair, pointing triple, intersection removal");
    case Claiming:
        return Tr::tr("Locked candidates type 2, box/line reduction, intersection removal");
    case NakedPair:
    case NakedTriple:
    case NakedQuad:
        return Tr::tr("Naked subset, n-sub, locked set, disjoint subset");
    case HiddenPair:
    case HiddenTriple:
    case HiddenQuad:
        return Tr::tr("Hidden subset, n-sub, unique subset");
    case XWing:
    case Swordfish:
    case Jellyfish:
        return Tr::tr("Basic fish, n-fish");
    case FinnedXWing:
    case FinnedSwordfish:
    case FinnedJellyfish:
        return Tr::tr("Finned fish, sashimi");
    case Skyscraper:
    case TwoStringKite:
    case TurbotFish:
        return Tr::tr("Single-digit pattern, two strong links");
    case EmptyRectangle:
        return Tr::tr("Hinge, rectangle elimination");
    case XyWing:
        return Tr::tr("Y-Wing, bent triple");
    case UniqueRectangle1:
    case UniqueRectangle2:
    case UniqueRectangle3:
    case UniqueRectangle4:
    case UniqueRectangle5:
    case UniqueRectangle6:
    case HiddenRectangle:
    case AvoidableRectangle:
        return Tr::tr("UR, uniqueness test, deadly pattern");
    case BugPlusOne:
        return Tr::tr("Bivalue universal grave");
    case SimpleColouring:
    case MultiColouring:
        return Tr::tr("Coloring, single's chain, colour trap, colour wrap");
    case XChain:
        return Tr::tr("X-Cycle, fishy cycle");
    case Aic:
    case GroupedAic:
        return Tr::tr("AIC, alternating inference chain, nice loop");
    case SueDeCoq:
        return Tr::tr("Two-sector disjoint subsets");
    case AlsXz:
    case AlsXyWing:
    case AlsChain:
    case DeathBlossom:
        return Tr::tr("ALS, almost locked sets");
    case ForcingChain:
    case ForcingNet:
    case NestedForcingNet:
        return Tr::tr("Nishio, contradiction, dynamic chain");
    case UniqueCombination:
    case CageCombination:
        return Tr::tr("Killer combinations, Kakuro sums");
    case RuleOf45:
    case RuleOf45Block:
        return Tr::tr("Single innie, single outie, 45 test");
    case Trial:
        return Tr::tr("Guessing, trial and error, bifurcation, backtracking, brute force");
    default:
        return {};
    }
}

} // namespace nonet
