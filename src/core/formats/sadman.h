#pragma once

#include "core/formats/document.h"

// SadMan files with sections. Those with bare rows are plain text.
namespace nonet {

bool hasSadManSections(const QString& text);
Reading readSadMan(const QString& text);

} // namespace nonet
