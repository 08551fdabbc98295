#pragma once

#include "core/explain/explain.h"

namespace nonet {

/// For a selection within one cage, what is left of its sum; for several whole cages, their total.
std::optional<Explanation> cageFacts(const Puzzle& puzzle, const Grid& digits, CellSet selection);

} // namespace nonet
