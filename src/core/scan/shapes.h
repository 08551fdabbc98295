#pragma once

#include "core/model/puzzle.h"
#include "core/photo/sight.h"

namespace nonet {

struct SeenRegions {
    Regions regions;
    CellSet unsure;
};

/// Boxes, or a jigsaw that is drawn with thick lines or with colours.
SeenRegions regionsOf(const photo::SeenGrid& grid);

struct SeenCage {
    CellSet cells;
    Cell label = 0; ///< The cell with its sum.
};

struct SeenCages {
    std::vector<SeenCage> cages;
    CellSet unsure;
};

/// Cages that are outlined or coloured. None if the grid is no killer.
SeenCages cagesOf(const photo::SeenGrid& grid);

} // namespace nonet
