#pragma once

#include "core/formats/document.h"

#include <optional>

// Links are read as text: nothing is ever downloaded.
namespace nonet {

/// `nonet://play?p=GIVENS`, with `r=` for regions and `c=` for cages.
QString toLink(const Puzzle& puzzle);

/// The first address in a line.
std::optional<QString> addressIn(QStringView line);
/// Nothing if the address does not spell out a puzzle. Throws FormatError.
std::optional<Document> fromLink(const QString& address);

} // namespace nonet
