#include "generator/request.h"

namespace nonet {

Request requestFor(Technique technique)
{
    // Hardly any classic is hard enough for a nested net, but many a sparse jigsaw is.
    const Variant likeliest = technique == Technique::NestedForcingNet ? Variant::Jigsaw : Variant::Classic;
    return {.kind = {variantFor(technique).value_or(likeliest), kClassicSize, levelOf(technique)},
            .technique = technique};
}

} // namespace nonet
