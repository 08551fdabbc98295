#pragma once

#include "core/logic/ladder.h"
#include "core/model/rules.h"

#include <span>

namespace nonet {

/// A named choice of rules, for the first screen and the generator. Whatever works on a puzzle asks its rules or
/// constraints instead.
enum class Variant { Classic, Jigsaw, Killer };

struct Preset {
    Variant variant;
    std::string_view key;
    /// Its grids, and one blank rule of each type that its puzzles have.
    Ruleset ruleset;
};

/// In the order in which they are offered.
std::span<const Preset> presets();
const Preset& presetOf(Variant variant);
/// The name that a puzzle goes by: the last preset that its grids or one of its rules belong to.
Variant variantOf(const Ruleset& ruleset);
/// The variant that a technique needs, if it needs one.
std::optional<Variant> variantFor(Technique technique);

/// What a player chooses for a new game.
struct Kind {
    Variant variant = Variant::Classic;
    int size = kClassicSize;
    Level level = Level::Beginner;

    friend auto operator<=>(const Kind&, const Kind&) = default;
};

/// The grids of its preset, at its size.
Layout layoutOf(const Kind& kind);

/// Small boards fall to easy techniques, so the higher levels are out of their reach.
constexpr Level highestLevelFor(int size)
{
    if (size == kBoardSizes[0]) {
        return Level::Beginner;
    }
    return size == kBoardSizes[1] ? Level::Medium : Level::Extreme;
}

constexpr bool isOffered(const Kind& kind)
{
    return kind.level <= highestLevelFor(kind.size);
}

} // namespace nonet
