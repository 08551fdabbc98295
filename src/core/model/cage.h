#pragma once

#include "core/model/sets.h"

#include <span>

namespace nonet {

/// Cells whose digits all differ and add up to a sum. A cage is not a house: no particular digit has to be in it.
struct Cage {
    int sum = 0;
    CellSet cells;

    friend bool operator==(const Cage&, const Cage&) = default;
};

CellSet cellsOf(const std::vector<Cage>& cages);
int totalOf(const std::vector<Cage>& cages);

/// Every set of `count` different digits that adds up to `sum`. On a small board, skip those with larger digits.
std::span<const DigitSet> combinationsOf(int count, int sum);

/// The sets among combinationsOf() that use only these digits.
std::vector<DigitSet> combinationsWithin(DigitSet digits, int count, int sum);

} // namespace nonet
