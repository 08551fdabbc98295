#pragma once

#include "core/photo/sight.h"

#include <algorithm>
#include <cmath>

namespace nonet {

/// No network is as sure as it may claim.
inline constexpr double kLeastChance = 1e-5;

/// How surprising something of this chance is. Costs add up where chances multiply.
inline double costOf(double chance)
{
    return -std::log(std::max(chance, kLeastChance));
}

inline double logOdds(double chance)
{
    return costOf(1 - chance) - costOf(chance);
}

inline double distance(const photo::Colour& a, const photo::Colour& b)
{
    return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

} // namespace nonet
