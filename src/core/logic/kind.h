#pragma once

#include "core/logic/ladder.h"
#include "core/model/rules.h"

#include <compare>
#include <span>
#include <string_view>

namespace nonet {

/// A named choice of rules, for the first screen, the generator and the entry grid. Whatever works on a puzzle asks
/// its rules or constraints instead.
enum class Variant {
    Classic,
    Jigsaw,
    Killer,
    Diagonal,
    Windoku,
    Samurai,
    OddEven,
    GreaterThan,
    Consecutive,
    Kropki,
    Xv,
    Thermo,
    Arrow,
    AntiKnight,
    AntiKing,
    ExtraRegions
};

/// Variants in combination. Classic is what is left without any.
class Variants {
public:
    constexpr Variants(Variant variant = Variant::Classic) : bits_(bitOf(variant)) {}
    constexpr Variants(std::initializer_list<Variant> variants)
    {
        for (const Variant variant : variants) {
            bits_ |= bitOf(variant);
        }
    }

    constexpr bool has(Variant variant) const
    {
        return variant == Variant::Classic ? bits_ == 0 : (bits_ & bitOf(variant)) != 0;
    }
    constexpr int count() const { return countBits(bits_); }
    constexpr Variants with(Variant variant) const { return ofBits(bits_ | bitOf(variant)); }
    constexpr Variants without(Variant variant) const { return ofBits(bits_ & ~bitOf(variant)); }
    constexpr Variants among(Variants others) const { return ofBits(bits_ & others.bits_); }
    /// In the order of the presets, and never empty.
    std::vector<Variant> list() const;

    friend constexpr auto operator<=>(const Variants&, const Variants&) = default;

private:
    static constexpr unsigned bitOf(Variant variant) { return (1U << static_cast<int>(variant)) & ~1U; }
    static constexpr Variants ofBits(unsigned bits)
    {
        Variants variants;
        variants.bits_ = bits;
        return variants;
    }

    unsigned bits_ = 0;
};

struct Preset {
    Variant variant;
    std::string_view key;
    /// What the generator offers of it. Any puzzle can be entered.
    SmallSet<1> sizes;
    Level highest;
};

/// In the order in which they are offered.
std::span<const Preset> presets();
const Preset& presetOf(Variant variant);

/// The names that a puzzle goes by.
Variants variantsOf(const Ruleset& ruleset);
/// Those in which a technique occurs, the likeliest first. None if it occurs in all.
std::vector<Variant> homesOf(Technique technique);
/// Whether a rule is one that these variants have in some puzzles, and not among their fixed ones.
bool belongsTo(Variants variants, const Rule& rule);
/// The marks that a variant puts on edges.
Relations relationsOf(Variants variants);

/// What a player chooses for a new game.
struct Kind {
    Variants variants;
    int size = kClassicSize;
    Level level = Level::Beginner;

    friend auto operator<=>(const Kind&, const Kind&) = default;
};

/// Samurai and windoku exist in one size only.
bool existsInSize(Variants variants, int size);
/// The layout, and the rules that are the same in every puzzle of these variants.
Ruleset fixedRulesOf(Variants variants, int size);
Layout layoutOf(Variants variants, int size);
inline Layout layoutOf(const Kind& kind)
{
    return layoutOf(kind.variants, kind.size);
}

/// Whether the generator makes this board, at some level.
bool isOffered(Variants variants, int size);
/// Small boards fall to easy techniques, and on large or marked ones the hardest puzzles take too long to find.
Level highestLevelFor(Variants variants, int size);
inline bool isOffered(const Kind& kind)
{
    return isOffered(kind.variants, kind.size) && kind.level <= highestLevelFor(kind.variants, kind.size);
}
/// The same if it is offered; else in another size, with fewer variants or on a lower level.
Kind nearestOffered(Kind kind);

} // namespace nonet
