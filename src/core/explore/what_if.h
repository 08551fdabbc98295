#pragma once

#include "core/logic/position.h"
#include "core/model/clashes.h"

#include <optional>
#include <vector>

namespace nonet {

/// What shows that a board cannot be completed, without a look at the solution.
struct DeadEnd {
    enum class Type { BrokenRule, EmptyCell, EmptyHouse, UnmadeSum };
    Type type = Type::BrokenRule;
    CellSet cells;
    Digit digit = 0; ///< The one that has no place in `house`.
    HouseId house{};
    std::optional<Clash> clash;
};

/// Digits that are only being tried, on top of a checkpoint. It does not know the solution, so it cannot leak it.
class WhatIf {
public:
    explicit WhatIf(const Position& checkpoint) : checkpoint_(checkpoint), position_(checkpoint) {}

    const Position& position() const { return position_; }
    std::vector<Candidate> tried() const;
    /// Whether every digit after the first was a single when it was placed.
    bool followsFromTheFirst() const;
    std::optional<DeadEnd> deadEnd() const;

    /// Only a candidate can be tried, and none at a dead end.
    bool place(Candidate candidate);
    /// Stops at a dead end. All that it places is taken back together.
    bool followSingles();
    void takeBack();
    /// Takes back the turn that filled this cell, and all later ones.
    void takeBackTo(Cell cell);

private:
    struct Turn {
        std::vector<Candidate> digits;
        bool isForced = false;
    };

    Position checkpoint_;
    Position position_;
    std::vector<Turn> turns_;
};

} // namespace nonet
