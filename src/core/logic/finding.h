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

} // namespace nonet::NONET_WIDTH
