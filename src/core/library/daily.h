#pragma once

#include "core/play/journal.h"
#include "generator/generator.h"

namespace nonet {

/// It rises from Monday to Sunday.
Level levelOfDay(Day day);

/// A classic whose seed is the date, as in 20261231, so it is the same on every machine and in every release.
std::optional<Generated> puzzleOfDay(Day day, const Cancel& cancel = {});

} // namespace nonet
