#pragma once

#include <QString>

namespace nonet {

/// Text for a terminal, which would obey the control characters in a file's name or content. Line ends and tabs stay;
/// the others are spelt as in JSON, such as \u001b.
QString printable(const QString& text);

} // namespace nonet
