#pragma once

#include "core/logic/position.h"

namespace nonet::test {

/// Whether the evidence is true of the position, and by itself proves every effect of the step. It shares no
/// reasoning with the finders, and never sees the solution.
bool isProven(const Position& position, const Step& step);

/// The same for one net: each inference must follow from the premises that it names.
bool netHolds(const Position& position, const Step& step, const NetEvidence& net);
/// Whether the equation really follows from whole cages and houses that do not overlap.
bool isTrueEquation(const Puzzle& puzzle, const HouseSum& sum);

} // namespace nonet::test
