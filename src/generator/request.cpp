#include "generator/request.h"

namespace nonet {

Request requestFor(Technique technique)
{
    // Hardly any classic is hard enough for a nested net, but many a sparse jigsaw is.
    const Variant likeliest = technique == Technique::NestedForcingNet ? Variant::Jigsaw : Variant::Classic;
    const std::vector<Variant> homes = homesOf(technique);
    return {.kind = {homes.empty() ? likeliest : homes.front(), kClassicSize, levelOf(technique)},
            .technique = technique};
}

} // namespace nonet
