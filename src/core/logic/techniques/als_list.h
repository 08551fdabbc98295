#pragma once

#include "core/logic/position.h"

#include <vector>

namespace nonet {

/// An almost locked set, with what the searches keep asking about it.
struct ListedAls : Als {
    std::array<CellSet, kMaxSize + 1> places{}; ///< Of each digit within the set.
    std::array<CellSet, kMaxSize + 1> seen{};   ///< The other places of each digit that see all of those.

    /// Whether this set and another cannot both hold the digit.
    bool excludes(const ListedAls& other, Digit digit) const { return seen[digit].containsAll(other.places[digit]); }
};

/// Every almost locked set, smallest first. Sets whose digits no outside cell sees are left out.
std::vector<ListedAls> almostLockedSets(const Position& position);

} // namespace nonet
