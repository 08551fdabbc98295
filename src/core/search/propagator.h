#pragma once

#include "core/model/puzzle.h"

#include <vector>

namespace nonet {

/// What each cell can still be, at one point of a search.
struct Domains {
    Marks digits{};
    CellSet open;    ///< Cells whose digit has not been removed from their peers yet.
    CellSet changed; ///< Cells narrowed since their rules were last looked at.

    /// Narrows a cell; false if nothing is left of it.
    bool keep(Cell cell, DigitSet allowed)
    {
        if (!allowed.containsAll(digits[cell])) {
            digits[cell] &= allowed;
            changed.insert(cell);
        }
        return digits[cell].any();
    }

    Grid toGrid() const;
};

/// Draws the cheap consequences of the rules of one puzzle.
class Propagator {
public:
    explicit Propagator(const Puzzle& puzzle);

    Domains start() const;
    /// Narrows until nothing more follows; false on a contradiction.
    bool propagate(Domains& state);
    /// The cells of the rule behind the latest contradiction.
    CellSet lastConflict() const { return conflict_; }

private:
    /// Cells that all differ and take one of these digit sets: a house, a cage, or a cage that the rule of 45 implies.
    struct Group {
        CellSet all;
        std::vector<Cell> cells;
        std::vector<DigitSet> combinations;
    };

    void addGroup(CellSet cells, int sum);
    bool placeSingles(Domains& state);
    static bool narrowGroup(const Group& group, Domains& state);
    static bool narrowByBounds(const HouseSum& sum, Domains& state);

    const Puzzle& puzzle_;
    std::vector<Group> groups_;
    std::vector<HouseSum> sums_;
    CellSet conflict_;
};

} // namespace nonet
