#pragma once

#include "core/logic/position.h"

#include <vector>

namespace nonet {

/// The only two places of a digit in a house: one of them holds it. A cage gives no such link.
struct StrongLink {
    House house = 0;
    CellSet ends;
};

inline std::vector<StrongLink> strongLinksOf(const Position& position, Digit digit)
{
    std::vector<StrongLink> links;
    if (position.places(digit).any()) {
        links.reserve(kMaxHouses);
        for (const House house : position.geometry().allHouses()) {
            if (const CellSet ends = position.places(digit, house); ends.isPair()) {
                links.push_back({house, ends});
            }
        }
    }
    return links;
}

} // namespace nonet
