#pragma once

#include "ui/activities/play_input.h"

namespace nonet {

/// What the coach says unasked: the rules, the selected cage with its combinations to strike out, a clash.
CardContent remarksOn(GameController& controller, const Skill& skill, const CellSet& selection, Cell cursor,
                      InputMode mode);

} // namespace nonet
