#pragma once

#include "core/model/cage.h"
#include "core/model/geometry.h"

#include <vector>

namespace nonet {

/// The rule of 45 for some houses that do not overlap: with whole cages taken off their total,
/// sum(innies) - sum(outies) = total.
struct HouseSum {
    HouseSet houses;
    CellSet counted; ///< The cells of the cages that were taken off.
    CellSet innies;  ///< Inside the houses, and not counted.
    CellSet outies;  ///< Counted, though outside the houses.
    int total = 0;
};

/// The equations for the blocks of houses that a player would try: single houses, neighbouring lines and
/// neighbouring regions. Those over fewer houses come first.
std::vector<HouseSum> houseSumsOf(const Geometry& geometry, const std::vector<Cage>& cages);

} // namespace nonet
