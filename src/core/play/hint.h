#pragma once

#include "core/play/progress.h"

#include <optional>
#include <variant>

namespace nonet {

struct Mistake {
    enum class Type { WrongDigit, MissingNote };

    Type type = Type::WrongDigit;
    Cell cell = 0;
    Digit digit = 0;  ///< The wrong digit, or the note that is missing.
    House house = 0;  ///< Where to look, for the second dose.
    CellSet suspects; ///< The cell among a few others, for the third.
};

struct Hint {
    Position position;
    std::variant<Step, Mistake> advice;

    const Step* step() const { return std::get_if<Step>(&advice); }
    std::optional<Technique> technique() const
    {
        return step() != nullptr ? std::optional(step()->technique) : std::nullopt;
    }
    const Mistake* mistake() const { return std::get_if<Mistake>(&advice); }
};

/// A wrong digit, or else a true digit that full notes lack.
std::optional<Mistake> findMistake(const Progress& progress, const Grid& solution);

/// A mistake if there is one, else the most helpful step. Nothing only for a solved board.
std::optional<Hint> findHint(const Progress& progress, const Grid& solution, Uniqueness uniqueness,
                             const Cancel& cancel = {});

} // namespace nonet
