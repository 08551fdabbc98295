#pragma once

#include "core/formats/document.h"

// SadMan files with sections. Those with bare rows are plain text.
namespace nonet {

/// Nothing if the text has no such sections.
std::optional<Reading> readSadMan(const QString& text);

} // namespace nonet
