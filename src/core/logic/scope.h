#pragma once

#include "core/logic/position.h"

namespace nonet::NONET_WIDTH {

/// The digits, cell by cell, that a step's argument looks at. Those of them that are no candidates must be gone for
/// the argument to hold; any candidate outside could come back without harm.
///
/// "In row 1 the 8 fits only in R1C5" looks at the 8 in every cell of row 1, and "R1C5 is 2 or 8" at all of R1C5.
Marks scopeOf(const Position& position, const Step& step);

} // namespace nonet::NONET_WIDTH
