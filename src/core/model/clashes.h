#pragma once

#include "core/model/puzzle.h"

#include <vector>

namespace nonet {

/// A rule that the digits on a board break.
struct Clash {
    enum class Rule { RepeatInHouse, RepeatInCage, CageSum };

    Rule rule = Rule::RepeatInHouse;
    CellSet cells;   ///< The digits at fault; for a sum that no digits could make, the whole cage.
    Digit digit = 0; ///< For repeats.
    House house = 0; ///< For RepeatInHouse.
};

std::vector<Clash> findClashes(const Puzzle& puzzle, const Grid& digits);
CellSet clashingCells(const Puzzle& puzzle, const Grid& digits);

/// The ways to fill the empty cells of a cage, going by its sum and the digits already in it.
std::vector<DigitSet> openCombinations(const Puzzle& puzzle, const Cage& cage, const Grid& digits);

} // namespace nonet
