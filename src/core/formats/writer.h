#pragma once

#include "core/formats/document.h"

#include <array>
#include <optional>

namespace nonet {

enum class Format { Line, Grid, Pencilmarks, Json, OpenSudoku, Link };

inline constexpr std::array kFormats{Format::Line, Format::Grid,       Format::Pencilmarks,
                                     Format::Json, Format::OpenSudoku, Format::Link};

/// As the command line spells it.
QString formatKey(Format format);
QString formatName(Format format);
QString fileSuffix(Format format);

/// Why this puzzle would not read back the same from this format; nothing if it would.
std::optional<QString> whyNotWritable(const Puzzle& puzzle, Format format);
/// JSON and OpenSudoku keep the progress; a pencilmark grid shows the position, and the others the givens.
/// A killer's line is its link, as only that has room for cages. Every puzzle must be writable.
QString write(const std::vector<Document>& documents, Format format);

/// Rows of digits for people to read, with rules around the boxes if there are boxes.
QString drawnGrid(const Geometry& geometry, const Grid& digits);

} // namespace nonet
