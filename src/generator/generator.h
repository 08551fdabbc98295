#pragma once

#include "core/logic/rated_puzzle.h"
#include "core/model/cancel.h"
#include "core/model/random.h"
#include "generator/request.h"

#include <optional>

namespace nonet::NONET_WIDTH {

struct Generated {
    RatedPuzzle rated;
    /// False when the work ran out: the puzzle is then the nearest one found, labelled with what it really is.
    bool asRequested = false;
};

/// The board must be one that is offered.
/// The same request and generator state give the same puzzle on every platform. Nothing only after a cancel.
std::optional<Generated> generate(const Request& request, Random random, const Cancel& cancel = {});

} // namespace nonet::NONET_WIDTH
