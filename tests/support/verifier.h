#pragma once

#include "core/logic/position.h"
#include "core/logic/tally.h"

namespace nonet::test {

/// Whether the evidence is true of the position, and by itself proves every effect of the step. It shares no
/// reasoning with the finders, and never sees the solution.
bool isProven(const Position& position, const Step& step);

/// The same for one net: each inference must follow from the premises that it names.
bool netHolds(const Position& position, const Step& step, const NetEvidence& net);
/// Whether the equation really follows from whole cages and houses that do not overlap.
bool isTrueEquation(const Puzzle& puzzle, const HouseSum& sum);

bool agreesWith(const Grid& solution, const Step& step);
/// Checks every instance of every technique against the solution, and the first and last against their evidence.
void checkAllInstances(const Position& position, const Grid& solution, Tally& seen);

} // namespace nonet::test
