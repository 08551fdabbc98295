#include "core/logic/kind.h"

#include <algorithm>
#include <cassert>

namespace nonet {
namespace {

constexpr auto makePresets()
{
    using enum Level;
    constexpr SmallSet<1> kNine{9};
    constexpr SmallSet<1> kSixOrNine{6, 9};
    return std::to_array<Preset>({
        {Variant::Classic, "classic", {4, 6, 8, 9, 12, 16}, Extreme},
        {Variant::Jigsaw, "jigsaw", {4, 6, 8, 9}, Extreme},
        {Variant::Killer, "killer", {4, 6, 8, 9}, Extreme},
        {Variant::Diagonal, "diagonal", {6, 8, 9, 12, 16}, Extreme},
        {Variant::Windoku, "windoku", kNine, Extreme},
        {Variant::Samurai, "samurai", kNine, Expert},
        {Variant::OddEven, "odd-even", kSixOrNine, Hard},
        {Variant::GreaterThan, "greater-than", kSixOrNine, Hard},
        {Variant::Consecutive, "consecutive", kSixOrNine, Hard},
        {Variant::Kropki, "kropki", kSixOrNine, Hard},
        {Variant::Xv, "xv", kSixOrNine, Hard},
        {Variant::Thermo, "thermo", kSixOrNine, Hard},
        {Variant::Arrow, "arrow", kSixOrNine, Hard},
        {Variant::AntiKnight, "anti-knight", kNine, Hard},
        {Variant::AntiKing, "anti-king", kNine, Hard},
        {Variant::ExtraRegions, "extra-regions", kNine, Hard},
    });
}

constexpr auto kPresets = makePresets();
static_assert(std::ranges::is_sorted(kPresets, {}, &Preset::variant) &&
                  std::ssize(kPresets) == static_cast<int>(kPresets.back().variant) + 1,
              "Every variant has one row, in order.");

Variant variantOfRelation(Relation relation)
{
    if (kDots.contains(relation)) {
        return relation == Relation::Double ? Variant::Kropki : Variant::Consecutive;
    }
    return relation == Relation::Less ? Variant::GreaterThan : Variant::Xv;
}

bool hasWindows(const Ruleset& ruleset)
{
    return ruleset.has<ExtraHouse>() && ruleset.layout.size == kClassicSize &&
           std::ranges::all_of(windowsOf(ruleset.layout),
                               [&](const Rule& window) { return std::ranges::count(ruleset.rules, window) > 0; });
}

/// Most pairs of rules that add peers leave too few full grids to come upon one, and more than two variants leave too
/// little for each to do. Marks would share their edges, and cages say all that marks could.
bool canBeCombined(Variants variants)
{
    using enum Variant;
    const Variants peers = variants.among({Jigsaw, Diagonal, Windoku, Samurai, AntiKnight, AntiKing, ExtraRegions});
    const Variants onEdges = variants.among({GreaterThan, Consecutive, Kropki, Xv});
    if (variants.count() != 2) {
        return variants.count() < 2;
    }
    if (peers.count() == 2) {
        return peers.has(Diagonal) && peers.among({Jigsaw, Windoku, Samurai, AntiKing}).count() == 1;
    }
    if (variants.has(Killer)) {
        return peers.count() == 1 && !peers.has(Samurai);
    }
    return !peers.has(Samurai) && onEdges.count() < 2;
}

} // namespace

std::vector<Variant> Variants::list() const
{
    std::vector<Variant> members;
    for (const Preset& preset : kPresets) {
        if (has(preset.variant)) {
            members.push_back(preset.variant);
        }
    }
    return members;
}

std::span<const Preset> presets()
{
    return kPresets;
}

const Preset& presetOf(Variant variant)
{
    return kPresets[static_cast<int>(variant)];
}

Variants variantsOf(const Ruleset& ruleset)
{
    const std::vector<Rule> windows = hasWindows(ruleset) ? windowsOf(ruleset.layout) : std::vector<Rule>();
    const Overloaded variantOf{
        [&](const Regions& regions) {
            return ruleset.layout.areBoxes(regions.labels) ? Variant::Classic : Variant::Jigsaw;
        },
        [](const Cage&) { return Variant::Killer; },
        [&](const ExtraHouse& house) {
            return std::ranges::count(windows, Rule(house)) > 0 ? Variant::Windoku : Variant::ExtraRegions;
        },
        [](const Diagonal&) { return Variant::Diagonal; },
        [](const AntiChess& chess) {
            return chess.piece == AntiChess::Piece::Knight ? Variant::AntiKnight : Variant::AntiKing;
        },
        [](const Parity&) { return Variant::OddEven; },
        [](const EdgeMark& mark) { return variantOfRelation(mark.relation); },
        [](const Unmarked& unmarked) { return variantOfRelation(unmarked.relations.toVector().back()); },
        [](const Thermometer&) { return Variant::Thermo; },
        [](const Arrow&) { return Variant::Arrow; },
    };
    Variants variants = ruleset.layout.isOneGrid() ? Variant::Classic : Variant::Samurai;
    for (const Rule& rule : ruleset.rules) {
        variants = variants.with(std::visit(variantOf, rule));
    }
    return variants.has(Variant::Kropki) ? variants.without(Variant::Consecutive) : variants;
}

std::vector<Variant> homesOf(Technique technique)
{
    using enum Variant;
    switch (needsOf(technique)) {
    case Needs::Cages:
        return {Killer};
    case Needs::IrregularRegions:
        return {Jigsaw};
    case Needs::FurtherPeers:
        return {Diagonal, Windoku, AntiKnight, AntiKing, ExtraRegions};
    case Needs::SeveralGrids:
        return {Samurai};
    case Needs::Parity:
        return {OddEven};
    case Needs::EdgeMarks:
        return {Kropki, Consecutive, GreaterThan, Xv};
    case Needs::AllMarksGiven:
        return {Consecutive, Kropki, Xv};
    case Needs::Thermometers:
        return {Thermo};
    case Needs::Arrows:
        return {Variant::Arrow};
    case Needs::MarksOrLines:
        return {Kropki, Consecutive, GreaterThan, Xv, Thermo, Variant::Arrow};
    case Needs::Nothing:
    case Needs::Uniqueness:
        break;
    }
    return {};
}

bool belongsTo(Variants variants, const Rule& rule)
{
    const Overloaded belongs{
        [&](const Regions&) { return variants.has(Variant::Jigsaw); },
        [&](const Cage&) { return variants.has(Variant::Killer); },
        [&](const ExtraHouse&) { return variants.has(Variant::ExtraRegions); },
        [](const Diagonal&) { return false; },
        [](const AntiChess&) { return false; },
        [&](const Parity&) { return variants.has(Variant::OddEven); },
        [&](const EdgeMark& mark) { return relationsOf(variants).contains(mark.relation); },
        [&](const Unmarked& unmarked) { return relationsOf(variants).containsAll(unmarked.relations); },
        [&](const Thermometer&) { return variants.has(Variant::Thermo); },
        [&](const Arrow&) { return variants.has(Variant::Arrow); },
    };
    return std::visit(belongs, rule);
}

Relations relationsOf(Variants variants)
{
    const Relations all = kDots | kLetters | Relations{Relation::Less};
    return filtered(all, [&](Relation relation) { return variants.has(variantOfRelation(relation)); }) |
           (variants.has(Variant::Kropki) ? kDots : Relations());
}

bool existsInSize(Variants variants, int size)
{
    return size == kClassicSize || variants.among({Variant::Samurai, Variant::Windoku}).count() == 0;
}

Layout layoutOf(Variants variants, int size)
{
    return variants.has(Variant::Samurai) ? Layout::samurai() : Layout{size};
}

Ruleset fixedRulesOf(Variants variants, int size)
{
    assert(existsInSize(variants, size));
    Ruleset ruleset{layoutOf(variants, size), {}};
    if (variants.has(Variant::Windoku)) {
        ruleset.rules = windowsOf(ruleset.layout);
    }
    if (variants.has(Variant::Diagonal)) {
        ruleset.rules.insert(ruleset.rules.end(), {Diagonal{false}, Diagonal{true}});
    }
    if (variants.has(Variant::AntiKnight)) {
        ruleset.rules.emplace_back(AntiChess{AntiChess::Piece::Knight});
    }
    if (variants.has(Variant::AntiKing)) {
        ruleset.rules.emplace_back(AntiChess{AntiChess::Piece::King});
    }
    return ruleset;
}

bool isOffered(Variants variants, int size)
{
    const auto hasSize = [&](Variant variant) { return presetOf(variant).sizes.contains(size); };
    return canBeCombined(variants) && std::ranges::all_of(variants.list(), hasSize) &&
           (variants.count() < 2 || size == kClassicSize);
}

Level highestLevelFor(Variants variants, int size)
{
    Level highest = Level::Extreme;
    for (const Variant variant : variants.list()) {
        highest = std::min(highest, presetOf(variant).highest);
    }
    if (variants.count() > 1) {
        highest = std::min(highest, variants.has(Variant::Killer) ? Level::Expert : Level::Hard);
    }
    if (relationsOf(variants).any() && variants.among({Variant::Thermo, Variant::Arrow}).count() > 0) {
        highest = Level::Medium;
    }
    switch (size) {
    case 4:
        return Level::Beginner;
    case 6:
        return variants.among({Variant::Jigsaw, Variant::Killer}) == variants ? Level::Medium : Level::Easy;
    case 8:
        return std::min(highest, Level::Hard);
    default:
        return size > kClassicSize ? std::min(highest, Level::Expert) : highest;
    }
}

Kind nearestOffered(Kind kind)
{
    while (!isOffered(kind.variants, kClassicSize)) {
        kind.variants = kind.variants.without(kind.variants.list().back());
    }
    kind.size = isOffered(kind.variants, kind.size) ? kind.size : kClassicSize;
    kind.level = std::min(kind.level, highestLevelFor(kind.variants, kind.size));
    return kind;
}

} // namespace nonet
