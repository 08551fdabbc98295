#pragma once

#include <QTextDocument>

namespace nonet {

/// Dots the words of the glossary. Each gets its meaning as a tooltip, and the name of its term as a link.
void markTerms(QTextDocument& document);

} // namespace nonet
