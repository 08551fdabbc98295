#pragma once

#include "core/logic/kind.h"
#include "core/model/puzzle.h"
#include "core/model/random.h"

namespace nonet::NONET_WIDTH {

/// A full grid with the marks and lines of a kind, read off its digits.
Puzzle withMarks(const Puzzle& full, const Kind& kind, Random& random);

/// A given says more than "odd" or "even" under it.
Puzzle withoutMarksOnGivens(const Puzzle& puzzle);

} // namespace nonet::NONET_WIDTH
