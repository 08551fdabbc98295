#include "core/explain/unmet_requests.h"

#include "core/explain/names.h"
#include "core/logic/ladder.h"
#include "core/text/phrases.h"

namespace nonet {

std::optional<QString> whyNotOffered(const Kind& kind, std::optional<Technique> technique)
{
    if (!isOffered(kind)) {
        //: Size such as 6×6 as %1, level %2, level %3.
        return fill(Tr::tr("A board of %1 is too small for the level %2. Its highest level is %3."),
                    sizeName(kind.size), levelName(kind.level), levelName(highestLevelFor(kind.size)));
    }
    if (technique == Technique::Trial) {
        return Tr::tr("Nonet makes only puzzles that can be solved without a trial.");
    }
    if (const std::optional<Variant> home = technique ? variantFor(*technique) : std::nullopt;
        home && kind.variant != home) {
        //: Technique %1, variant %2.
        return fill(Tr::tr("%1 occurs only in the variant %2."), techniqueName(*technique), variantName(*home));
    }
    return std::nullopt;
}

QString describeMiss(const RatedPuzzle& nearest, Level level, std::optional<Technique> technique)
{
    //: Two levels, or two techniques.
    return fill(Tr::tr("You asked for %1, but none turned up in time. This is the nearest: %2."),
                technique ? techniqueName(*technique) : levelName(level),
                technique ? techniqueName(nearest.hardest) : levelName(nearest.level));
}

} // namespace nonet
