#pragma once

#include "core/play/hint.h"

namespace nonet {

/// A step that is available, and what it gains.
struct Opening {
    Step step;
    int digitsPlaced = 0; ///< By itself, or by the singles that it opens.
    bool solves = false;  ///< Singles do the rest.
};

/// Every step on one rung of the ladder: by technique, and within one those that gain most first.
std::vector<Opening> openingsOnRung(const Position& position, int rung, const Grid& solution,
                                    const Cancel& cancel = {});

/// The easiest hint whose effect differs from that of all these steps. A mistake comes first, as in any hint.
std::optional<Hint> findOtherHint(const Situation& situation, const std::vector<Step>& given,
                                  const Cancel& cancel = {});

/// The first step on the way to the digit of an empty cell.
std::optional<Hint> findHintForCell(const Situation& situation, Cell cell, const Cancel& cancel = {});

} // namespace nonet
