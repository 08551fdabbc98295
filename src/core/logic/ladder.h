#pragma once

#include "core/logic/technique.h"

#include <span>

namespace nonet {

/// The numbers are those that players and programs see.
enum class Level { Beginner = 1, Easy = 2, Medium = 3, Hard = 4, Expert = 5, Extreme = 6 };

inline constexpr std::array kLevels{Level::Beginner, Level::Easy,   Level::Medium,
                                    Level::Hard,     Level::Expert, Level::Extreme};

/// The trainer groups the ladder into this many questions.
inline constexpr int kRungCount = 9;

struct LadderRow {
    Technique technique;
    Level level;
    int rung;
};

using LadderRows = std::span<const LadderRow>;

/// Every technique, easiest first.
LadderRows ladder();
/// From the first row up to and including that of the ceiling.
LadderRows ladderUpTo(Technique ceiling);
/// How many rows stand before that of the technique.
int rankOf(Technique technique);

inline const LadderRow& ladderRow(Technique technique)
{
    return ladder()[rankOf(technique)];
}

inline Level levelOf(Technique technique)
{
    return ladderRow(technique).level;
}

inline bool isHarder(Technique technique, Technique than)
{
    return rankOf(technique) > rankOf(than);
}

/// Orders techniques as the ladder does.
struct ByRank {
    bool operator()(Technique a, Technique b) const { return isHarder(b, a); }
};

/// The last technique of a level.
Technique ceilingOf(Level level);

} // namespace nonet
