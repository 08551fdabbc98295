#pragma once

#include "core/logic/technique.h"
#include "core/model/types.h"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace nonet {

using Day = std::chrono::sys_days;

/// Something that happened in a game, and that undo does not take back.
struct Incident {
    enum class Type {
        Hint,
        WrongDigit,
        Aid,      ///< Other help with the next digit.
        Solution, ///< All later digits may have been seen.
    };

    Type type = Type::Hint;
    std::int64_t milliseconds = 0;
    int move = 0;                       ///< How many moves of the history came before it.
    std::optional<Technique> technique; ///< Of a hint.
    Candidate entry;                    ///< The wrong digit.

    friend bool operator==(const Incident&, const Incident&) = default;
};

/// What a game is called, and where it comes from.
struct GameLabel {
    std::string title;      ///< In UTF-8. Without one, a game goes by its kind.
    std::optional<Day> day; ///< For the puzzle of a day.
    std::string collection; ///< The name of its record, if it is from one.
    int index = 0;          ///< Within that collection.

    friend bool operator==(const GameLabel&, const GameLabel&) = default;
};

} // namespace nonet
