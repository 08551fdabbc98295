#pragma once

#include "core/logic/position.h"

#include <optional>
#include <vector>

namespace nonet {

/// Why one of two nodes must be true, if there is a reason.
std::optional<Reason> strongLinkBetween(const Position& position, const ChainNode& a, const ChainNode& b);
/// Why they cannot both be.
std::optional<Reason> weakLinkBetween(const Position& position, const ChainNode& a, const ChainNode& b);

/// What the coach makes of a chain that the player has drawn. It never looks at the solution.
struct ChainVerdict {
    ChainEvidence sound;                ///< As far as its links hold. It may end on a weak link.
    std::optional<ChainNode> broken;    ///< The node that the next link fails to reach.
    std::optional<Step> step;           ///< What it proves, if it is whole and proves anything.
    Technique pattern = Technique::Aic; ///< The name that the step goes by.
};

/// The links are to be strong and weak in turn, beginning with a strong one. Every node must be made of candidates.
ChainVerdict checkChain(const Position& position, const std::vector<ChainNode>& nodes);

} // namespace nonet
