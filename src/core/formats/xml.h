#pragma once

#include "core/formats/document.h"

// The XML of OpenSudoku and KSudoku.
namespace nonet {

/// Each gives nothing if the text is not of its format.
std::optional<Reading> readOpenSudoku(const QString& text);
std::optional<Reading> readKSudoku(const QString& text);
/// For classic 9x9 puzzles, with their progress.
QString toOpenSudoku(const std::vector<Document>& documents);

} // namespace nonet
