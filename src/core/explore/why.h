#pragma once

#include "core/logic/position.h"
#include "core/model/cancel.h"

#include <vector>

namespace nonet {

// The position must agree with the solution. That tells which question to ask and serves a trial; no argument uses it.
// After a cancel the steps may not get there.

/// The simplest steps found that rule out a candidate, or that place it if it is true.
std::vector<Step> why(const Position& position, Candidate candidate, const Grid& solution, const Cancel& cancel = {});

/// The ladder's steps to the digit of an open cell, without those that it does not need.
std::vector<Step> wayToCell(const Position& position, Cell cell, const Grid& solution, const Cancel& cancel = {});

} // namespace nonet
