#pragma once

#include "core/model/grid.h"
#include "core/photo/sight.h"

namespace nonet {

/// What stands in a cell, and who put it there.
struct Ink {
    std::array<double, photo::kMostDigits + 1> chances{}; ///< By digit, and at 0 that of a blank.
    double printed = 0;                                   ///< The log odds that a digit here is a given.

    Digit likeliest() const;
    bool isGiven() const { return likeliest() != 0 && printed > 0; }
};

using Inks = std::vector<Ink>;

/// Ways to tell the givens from the player's digits, the most telling first. An app prints both, and sets them apart by
/// colour or by the cell's shade. But papers colour their givens too, so the last way goes by their shapes alone.
std::vector<Inks> waysToTellHands(const photo::SeenGrid& grid);

} // namespace nonet
