#pragma once

#include "core/logic/sink.h"

#include <optional>
#include <span>
#include <string_view>

namespace nonet {

/// What a position must have for a technique to be sound, or to mean anything.
enum class Needs { Nothing, Uniqueness, Cages, IrregularRegions };

struct LadderRow {
    Technique technique;
    std::string_view key;
    Level level;
    int rung;
    Needs needs;
    void (*find)(const Position&, StepSink&); ///< Null for the trial, which logic cannot supply.
};

/// Every technique, easiest first.
std::span<const LadderRow> ladder();
const LadderRow& ladderRow(Technique technique);
std::optional<Technique> techniqueByKey(std::string_view key);

inline Level levelOf(Technique technique)
{
    return ladderRow(technique).level;
}

/// The last technique of a level.
Technique ceilingOf(Level level);
bool appliesTo(Technique technique, const Position& position);

/// Every instance of one technique, whether or not something easier applies.
std::vector<Step> findAll(const Position& position, Technique technique, const Cancel& cancel = {});
std::optional<Step> findFirst(const Position& position, Technique technique, const Cancel& cancel = {});
/// The first instance of the easiest technique that applies, from the floor up to and including the ceiling.
std::optional<Step> findEasiest(const Position& position, Technique ceiling, const Cancel& cancel = {},
                                Technique floor = Technique::FullHouse);

} // namespace nonet
