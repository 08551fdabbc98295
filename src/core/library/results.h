#pragma once

#include "core/logic/kind.h"
#include "core/model/puzzle.h"

#include "core/play/journal.h"
#include <chrono>
#include <map>

namespace nonet {

/// One finished game.
struct Result {
    Kind kind;
    std::int64_t milliseconds = 0;
    int mistakes = 0;
    int hints = 0;
    bool aided = false; ///< As in a game's performance.
    /// The results of the first release have neither of these.
    std::optional<std::chrono::sys_seconds> finished;
    std::optional<Puzzle> puzzle;

    friend bool operator==(const Result&, const Result&) = default;
};

/// Oldest first.
using Results = std::vector<Result>;

std::vector<std::int64_t> timesOf(const Results& results, const Kind& kind);
/// Among the games without hints or other help.
std::optional<std::int64_t> bestTimeOf(const Results& results, const Kind& kind);
/// The median time of each week that has one, by its Monday.
std::map<Day, std::int64_t> weeklyTimesOf(const Results& results, const Kind& kind);
Day mondayOf(Day day);
/// Of at least one time.
std::int64_t medianOf(std::vector<std::int64_t> times);

} // namespace nonet
