#pragma once

#include "core/formats/document.h"
#include "core/logic/kind.h"
#include "core/model/random.h"
#include "core/search/solver.h"
#include "generator/request.h"
#include "render/booklet.h"

namespace nonet {

// What goes on paper, solved and labelled before any of it is painted.

struct PreparedSheet {
    Sheet sheet;
    Solvability solvability = Solvability::One;
};

/// With its solution and level, if it has exactly one solution.
PreparedSheet prepareSheet(const Document& document, const Cancel& cancel = {});

/// Different puzzles for a booklet, each labelled with the level that it really has.
std::vector<Sheet> newSheets(const Request& request, int count, Random random, const Cancel& cancel,
                             const std::function<void(int made)>& progress);

} // namespace nonet
