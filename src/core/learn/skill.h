#pragma once

#include "core/logic/ladder.h"

#include <map>

namespace nonet {

struct Practice {
    int hints = 0;
    int drills = 0;
    int drillsUnaided = 0; ///< Without a wrong move or a hint.

    friend bool operator==(const Practice&, const Practice&) = default;
};

/// How the player has fared with each technique.
struct Skill {
    std::map<Technique, Practice, ByRank> practice;

    /// The technique that has most often needed help, less the drills that went well.
    std::optional<Technique> weakest() const;

    friend bool operator==(const Skill&, const Skill&) = default;
};

} // namespace nonet
