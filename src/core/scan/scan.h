#pragma once

#include "core/photo/sight.h"
#include "core/search/solver.h"

namespace nonet {

/// The puzzle that a grid in a picture most likely shows.
struct Scan {
    Puzzle puzzle;
    Grid entries; ///< As they are written, right or wrong.
    Solvability solvability = Solvability::Undecided;
    CellSet unsureDigits;
    CellSet unsureSums;   ///< The first cell of each such cage.
    CellSet unsureShapes; ///< Cells that may belong to another cage or region.

    CellSet unsure() const { return unsureDigits | unsureSums | unsureShapes; }
};

/// False for an empty table, a crossword, or a part of a larger Sudoku.
bool looksLikeSudoku(const photo::SeenGrid& grid);
/// A reading with no solution, or with several, always has something unsure.
Scan interpret(const photo::SeenGrid& grid, const Cancel& cancel = {});
/// Higher for the grid that a picture was more likely taken of: large, in the middle, sound and not yet solved in
/// print.
double prominence(const Scan& scan, const photo::Corners& corners, int width, int height);

} // namespace nonet
