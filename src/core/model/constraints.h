#pragma once

#include "core/model/rules.h"
#include "core/model/sets.h"

#include <span>

namespace nonet::NONET_WIDTH {

// What rules are lowered to. Each constraint remembers its rule, as an index into the ruleset, so that an argument can
// name it.

/// The rows, columns and boxes come with the layout.
inline constexpr int kNoRule = -1;

enum class HouseKind { Row, Column, Region, Extra };

/// Every digit once.
struct House {
    HouseKind kind = HouseKind::Extra;
    int grid = 0;   ///< The first that holds it.
    int number = 0; ///< From 1: a line's within its grid, any other's among those of its kind.
    CellSet cells;
    int rule = kNoRule;
};

/// No digit twice.
struct Distinct {
    CellSet cells;
    int rule = kNoRule;
};

/// Only these digits.
struct Domain {
    CellSet cells;
    DigitSet digits;
    int rule = kNoRule;
};

/// Two cells, and which digits they may hold together.
struct Pair {
    /// What a player sees of it: a mark, the lack of one, or a line through both cells.
    enum class Sign { Mark, NoMark, Line };

    std::array<Cell, 2> ends{};
    /// For each end and each of its digits, what the other end may be.
    std::array<std::array<DigitSet, kMaxDigits + 1>, 2> partners{};
    int rule = kNoRule;
    Sign sign = Sign::Mark;

    static Pair where(std::array<Cell, 2> ends, int size, const std::function<bool(Digit, Digit)>& isAllowed, int rule,
                      Sign sign);

    CellSet cells() const { return {ends[0], ends[1]}; }
    /// What the other end may be if this one is any of these digits.
    DigitSet partnersOf(int end, DigitSet digits) const;
};

/// The digits of the cells add up to a total, where some may count negative, and some as tens or hundreds.
struct Sum {
    CellSet cells;
    int total = 0;
    CellSet minus;
    CellSet tens;
    CellSet hundreds;
    bool isGroup = false; ///< Its digits all differ and count once, as in a cage.
    int rule = kNoRule;

    static Sum group(CellSet cells, int total, int rule = kNoRule)
    {
        return {.cells = cells, .total = total, .isGroup = true, .rule = rule};
    }

    CellSet plus() const { return cells - minus; }
    int weightOf(Cell cell) const
    {
        const int place = tens.contains(cell) ? 10 : 1;
        return (minus.contains(cell) ? -1 : 1) * (hundreds.contains(cell) ? 100 : place);
    }

    friend bool operator==(const Sum&, const Sum&) = default;
};

struct Constraints {
    std::vector<House> houses; ///< Those of rules. The geometry has them all.
    std::vector<Distinct> distincts;
    std::vector<Domain> domains;
    std::vector<Pair> pairs; ///< Rule by rule.

    std::vector<Sum> sums;

    std::span<const Pair> pairsOf(int rule) const
    {
        const auto own = std::ranges::equal_range(pairs, rule, {}, &Pair::rule);
        return {own.begin(), own.end()};
    }
    /// Whether all that is asked is that peers differ, so that one digit is as good as another.
    bool arePeersOnly() const { return domains.empty() && pairs.empty() && sums.empty(); }
    bool areHousesOnly() const { return distincts.empty() && arePeersOnly(); }
};

/// Which constraint of a puzzle a link, an inference or a clash rests on.
struct Reason {
    enum class Type {
        OneDigit, ///< A cell holds one digit.
        House,
        Distinct,
        Peers, ///< Groups of cells that see each other, but not all in the same way.
        Domain,
        Pair,
        Sum,
        HouseSum, ///< An equation of the rule of 45.
    };

    Type type = Type::OneDigit;
    int index = 0; ///< Among those of its type; for OneDigit, the cell.

    static Reason of(HouseId house) { return {Type::House, static_cast<int>(house)}; }
    HouseId house() const
    {
        assert(type == Type::House);
        return static_cast<HouseId>(index);
    }

    friend bool operator==(const Reason&, const Reason&) = default;
};

Constraints lowered(const Ruleset& ruleset);
/// One house for each label.
std::vector<House> regionHouses(const Regions& regions, int rule);

} // namespace nonet::NONET_WIDTH
