#pragma once

#include "ui/board/board_widget.h"

namespace nonet {

/// Makes every BoardWidget a table for screen readers, with one child for each cell.
void installBoardAccessibility();
/// Tells screen readers of another board, a cursor that has moved, or a cell under it that has changed.
void reportBoardChange(BoardWidget& board, const BoardScene& before);

/// Position, digit, notes and rules. Row and column are named because the macOS bridge ignores tables.
QString spokenCell(const BoardScene& scene, Cell cell);

} // namespace nonet
