#pragma once

#include "render/theme.h"

namespace nonet {

/// Dresses every widget of the program, Qt's own dialogs too.
void applyTheme(const Theme& theme);
const Theme& currentTheme();

/// The size of body text, which follows the system's.
double textSize();

} // namespace nonet
