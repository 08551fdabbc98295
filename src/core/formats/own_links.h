#pragma once

#include "core/formats/document.h"

class QUrlQuery;

namespace nonet {

/// `nonet://play?p=GIVENS`, with `r=` for regions, `c=` for cages, and a key for each kind of further rule.
QString toLink(const Puzzle& puzzle);

/// Throws FormatError.
Document fromOwnLink(const QUrlQuery& query);

} // namespace nonet
