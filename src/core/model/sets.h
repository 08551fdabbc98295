#pragma once

// The engine is compiled twice, and whatever depends on its capacity stands in a namespace of that width. The narrow
// build is reached only through engine/engine.h; see docs/architecture.md.

#include "core/model/bit_sets.h"

#ifdef NONET_NARROW
#define NONET_WIDTH inline narrow
#define NONET_CAPACITY kNarrow
#else
#define NONET_WIDTH inline wide
#define NONET_CAPACITY kWide
#endif

namespace nonet::NONET_WIDTH {

inline constexpr int kMaxDigits = NONET_CAPACITY.digits;
inline constexpr int kMaxCells = NONET_CAPACITY.cells;
inline constexpr int kMaxHouses = NONET_CAPACITY.houses;

using CellSet = BitSet<Cell, kMaxCells>;
using HouseSet = BitSet<HouseId, kMaxHouses>;

} // namespace nonet::NONET_WIDTH
