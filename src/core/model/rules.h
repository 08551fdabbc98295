#pragma once

#include "core/model/bit_sets.h"
#include "core/model/layout.h"

#include <array>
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
    int sum = 0; ///< 0 if it has none.

    WideCellSet cells;

    friend bool operator==(const Cage&, const Cage&) = default;
};

/// One more house: as many cells as there are digits. Windoku has four.
struct ExtraHouse {
    WideCellSet cells;

    friend bool operator==(const ExtraHouse&, const ExtraHouse&) = default;
};

/// A house from corner to corner, in every grid.
struct Diagonal {
    bool rises = false; ///< From the bottom left, and not from the top left.

    friend bool operator==(const Diagonal&, const Diagonal&) = default;
};

/// Cells that are one move of this piece apart hold different digits.
struct AntiChess {
    enum class Piece { Knight, King };
    Piece piece = Piece::Knight;

    friend bool operator==(const AntiChess&, const AntiChess&) = default;
};

struct Parity {
    bool isOdd = true;
    Cell cell = 0;

    friend bool operator==(const Parity&, const Parity&) = default;
};

/// In print: a sign, a white dot, a black dot, a V and an X.
enum class Relation { Less, Consecutive, Double, SumFive, SumTen };
using Relations = BitSet<Relation, 5>;
inline constexpr Relations kDots{Relation::Consecutive, Relation::Double};
inline constexpr Relations kLetters{Relation::SumFive, Relation::SumTen};

bool areRelated(Relation relation, Digit first, Digit second);

/// A mark on the edge between two neighbours. For a sign, the smaller comes first.
struct EdgeMark {
    Relation relation = Relation::Less;
    std::array<Cell, 2> ends{};

    WideCellSet cells() const { return {ends[0], ends[1]}; }

    friend bool operator==(const EdgeMark&, const EdgeMark&) = default;
};

/// "All marks are given": neighbours without a dot have none of these relations, or else those without a letter.
struct Unmarked {
    Relations relations; ///< In a canonical ruleset, only of dots or only of letters.

    Relations family() const { return relations.intersects(kDots) ? kDots : kLetters; }

    friend bool operator==(const Unmarked&, const Unmarked&) = default;
};

/// The digits rise from the bulb, which comes first.
struct Thermometer {
    std::vector<Cell> cells;

    friend bool operator==(const Thermometer&, const Thermometer&) = default;
};

/// The digits along the shaft add up to the circle, whose cells read as one number.
struct Arrow {
    static constexpr int kMostCircleCells = 3;

    std::vector<Cell> circle;
    std::vector<Cell> shaft;

    friend bool operator==(const Arrow&, const Arrow&) = default;
};

/// What a player sees on the board. Whatever must know every rule visits this with no default, so that the compiler
/// lists what a new one lacks.
using Rule =
    std::variant<Regions, Cage, ExtraHouse, Diagonal, AntiChess, Parity, EdgeMark, Unmarked, Thermometer, Arrow>;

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

/// The one way to write these rules, so that equal puzzles compare equal: by type, then in reading order, none twice,
/// and without regions that are the usual boxes.
Ruleset canonical(Ruleset ruleset);

/// The rule on a board that is turned or mirrored.
Rule moved(const Rule& rule, const Layout& layout, const std::function<Cell(Cell)>& imageOf);

/// Where a rule is drawn. None for one that concerns the whole board.
WideCellSet cellsOfRule(const Rule& rule);
WideCellSet cellSetOf(const std::vector<Cell>& cells);

/// The shaded squares of a windoku, in each 9x9 grid.
std::vector<Rule> windowsOf(const Layout& layout);

WideCellSet cellsOf(const std::vector<Cage>& cages);
int totalOf(const std::vector<Cage>& cages);

} // namespace nonet
