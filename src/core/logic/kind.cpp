#include "core/logic/kind.h"

#include <span>

namespace nonet {

std::span<const Preset> presets()
{
    static const std::array all{
        Preset{Variant::Classic, "classic", Ruleset()},
        Preset{Variant::Jigsaw, "jigsaw", Ruleset{Layout(), {Regions()}}},
        Preset{Variant::Killer, "killer", Ruleset{Layout(), {Cage()}}},
    };
    return all;
}

const Preset& presetOf(Variant variant)
{
    const auto preset = std::ranges::find(presets(), variant, &Preset::variant);
    assert(preset != presets().end());
    return *preset;
}

Variant variantOf(const Ruleset& ruleset)
{
    const Overloaded variantOfRule{
        [&](const Regions& regions) {
            return ruleset.layout.areBoxes(regions.labels) ? Variant::Classic : Variant::Jigsaw;
        },
        [](const Cage&) { return Variant::Killer; },
    };
    const auto hasItsGrids = [&](const Preset& preset) { return preset.ruleset.layout.grids == ruleset.layout.grids; };
    const auto first = std::ranges::find_if(presets(), hasItsGrids);
    const Preset* last = first != presets().end() ? &*first : presets().data();
    for (const Rule& rule : ruleset.rules) {
        last = std::max(last, &presetOf(std::visit(variantOfRule, rule)));
    }
    return last->variant;
}

std::optional<Variant> variantFor(Technique technique)
{
    switch (needsOf(technique)) {
    case Needs::Cages:
        return Variant::Killer;
    case Needs::IrregularRegions:
        return Variant::Jigsaw;
    case Needs::Nothing:
    case Needs::Uniqueness:
        break;
    }
    return std::nullopt;
}

Layout layoutOf(const Kind& kind)
{
    return {kind.size, presetOf(kind.variant).ruleset.layout.grids};
}

} // namespace nonet
