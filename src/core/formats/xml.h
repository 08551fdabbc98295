#pragma once

#include "core/formats/document.h"

// The XML of OpenSudoku and KSudoku.
namespace nonet {

bool isPuzzleXml(QStringView text);
Reading readXml(const QString& text);
/// For classic 9x9 puzzles, with their progress.
QString toOpenSudoku(const std::vector<Document>& documents);

} // namespace nonet
