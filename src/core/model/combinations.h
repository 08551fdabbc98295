#pragma once

#include "core/model/bit_sets.h"

#include <span>

namespace nonet {

/// Every set of `count` different digits up to `size` that adds up to `sum`, those with the lowest digits first.
std::span<const DigitSet> combinationsOf(int size, int count, int sum);

} // namespace nonet
