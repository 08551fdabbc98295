#pragma once

#include "core/model/bit_sets.h"
#include "core/model/layout.h"

#include <functional>
#include <variant>

namespace nonet {

/// Regions of any shape, in place of the usual boxes.
struct Regions {
    std::vector<int> labels; ///< One for each cell; as many cells have each as there are digits.

    friend bool operator==(const Regions&, const Regions&) = default;
};

/// Cells whose digits all differ and add up to a sum. A cage is not a house: no particular digit has to be in it.
struct Cage {
    int sum = 0;
    WideCellSet cells;

    friend bool operator==(const Cage&, const Cage&) = default;
};

/// What a player sees on the board. Whatever must know every rule visits this with no default, so that the compiler
/// lists what a new one lacks.
using Rule = std::variant<Regions, Cage>;

/// std::visit(Overloaded{one lambda for each rule}, rule)
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// A puzzle but for its givens, as plain data.
struct Ruleset {
    Layout layout;
    std::vector<Rule> rules;

    template <typename Type>
    bool has() const
    {
        return std::ranges::any_of(rules, [](const Rule& rule) { return std::holds_alternative<Type>(rule); });
    }

    template <typename Type>
    std::vector<Type> all() const
    {
        std::vector<Type> found;
        for (const Rule& rule : rules) {
            if (const auto* wanted = std::get_if<Type>(&rule)) {
                found.push_back(*wanted);
            }
        }
        return found;
    }

    friend bool operator==(const Ruleset&, const Ruleset&) = default;
};

/// The one way to write these rules, so that equal puzzles compare equal: by type, then in reading order, and without
/// regions that are the usual boxes.
Ruleset canonical(Ruleset ruleset);

/// The rule on a board that is turned or mirrored.
Rule moved(const Rule& rule, const std::function<Cell(Cell)>& imageOf);

WideCellSet cellsOf(const std::vector<Cage>& cages);
int totalOf(const std::vector<Cage>& cages);

} // namespace nonet
