#pragma once

#include "core/logic/ladder.h"
#include "core/logic/position.h"
#include "core/model/cancel.h"

namespace nonet::NONET_WIDTH {

/// Every instance of one technique, whether or not something easier applies. None for the trial, which logic cannot
/// supply.
std::vector<Step> findAll(const Position& position, Technique technique, const Cancel& cancel = {});
std::optional<Step> findFirst(const Position& position, Technique technique, const Cancel& cancel = {});

/// The first instance of the first of these techniques that applies.
std::optional<Step> findEasiest(const Position& position, LadderRows rows, const Cancel& cancel = {});

inline std::optional<Step> findEasiest(const Position& position, Technique ceiling, const Cancel& cancel = {})
{
    return findEasiest(position, ladderUpTo(ceiling), cancel);
}

/// The instance that does most of what a step from another position of the puzzle did, by the same technique.
std::optional<Step> findAgain(const Position& position, const Step& earlier);

/// A placement by one of `kSingles`.
std::optional<Step> findSingle(const Position& position, Technique ceiling = Technique::HiddenSingle);

/// A leftover of one cell that settles its twin. It is seen at a glance, though the ladder ranks it with the others.
std::optional<Step> findLoneLeftover(const Position& position);

} // namespace nonet::NONET_WIDTH
