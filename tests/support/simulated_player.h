#pragma once

#include "core/learn/skill.h"
#include "core/model/random.h"

namespace nonet::test {

/// Knows the ladder up to a level, but for one technique. Like people, it also dawdles, slips, and asks for hints that
/// it does not need.
struct SimulatedPlayer {
    Level level = Level::Medium;
    std::optional<Technique> gap;
    bool keepsNotes = false;
    Random random{1};
    int timesStuck = 0;

    Game play(const RatedPuzzle& rated);
};

} // namespace nonet::test
