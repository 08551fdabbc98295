#pragma once

#include "core/logic/kind.h"

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace nonet {

/// One finished game.
struct Result {
    Kind kind;
    std::int64_t milliseconds = 0;
    int mistakes = 0;
    int hints = 0;
    bool aided = false; ///< As in a game's score.

    friend bool operator==(const Result&, const Result&) = default;
};

struct Practice {
    int hints = 0;
    int drills = 0;
    int drillsUnaided = 0; ///< Without a wrong move or a hint.

    friend bool operator==(const Practice&, const Practice&) = default;
};

struct Statistics {
    std::vector<Result> results; ///< Oldest first.
    std::map<Technique, Practice, ByRank> practice;

    /// Oldest first.
    std::vector<std::int64_t> timesOf(const Kind& kind) const;
    /// Among the games without hints or other help.
    std::optional<std::int64_t> bestTimeOf(const Kind& kind) const;
    /// The technique that has most often needed help, less the drills that went well.
    std::optional<Technique> weakest() const;

    friend bool operator==(const Statistics&, const Statistics&) = default;
};

/// Of at least one time.
std::int64_t medianOf(std::vector<std::int64_t> times);

} // namespace nonet
