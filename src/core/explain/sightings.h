#pragma once

#include "core/explain/story.h"

namespace nonet {

/// Wherever an argument has two cells see each other that share no row, column or region, adds how they do.
void addSightings(Story& story, const Position& position, const Step& step);

/// "R1C2 sees R3C3: they are a knight's move apart." Empty for those that it sees in the usual ways, or not at all.
QString sightingsOf(const Puzzle& puzzle, Cell from, CellSet others);

} // namespace nonet
