#include "core/explain/unmet_requests.h"

#include "core/explain/names.h"
#include "core/logic/ladder.h"
#include "core/text/phrases.h"

namespace nonet {

std::optional<QString> whyNotOffered(const Kind& kind, std::optional<Technique> technique)
{
    if (!isOffered(kind.variants, kind.size)) {
        return fill(/*: A kind, such as “Thermo 16×16”. */ Tr::tr(
                        "Nonet does not make puzzles of the kind %1, though you can enter one."),
                    boardName(kind.variants, kind.size));
    }
    if (!isOffered(kind)) {
        return fill(/*: A kind %1, such as “Classic 6×6”, level %2, level %3. */ Tr::tr(
                        "%1 is not offered at the level %2. Its highest level is %3."),
                    boardName(kind.variants, kind.size), levelName(kind.level),
                    levelName(highestLevelFor(kind.variants, kind.size)));
    }
    if (technique == Technique::Trial) {
        return Tr::tr("Nonet makes only puzzles that can be solved without a trial.");
    }
    if (const std::vector<Variant> homes = technique ? homesOf(*technique) : std::vector<Variant>();
        !homes.empty() && std::ranges::none_of(homes, [&](Variant home) { return kind.variants.has(home); })) {
        QStringList names;
        std::ranges::transform(homes, std::back_inserter(names), variantName);
        //: Technique %1, variant %2.
        return fill(Tr::tr("%1 occurs only in the variant %2."), techniqueName(*technique), choiceOf(names));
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
