#pragma once

#include "render/theme.h"

namespace nonet {

/// Dresses every widget of the program, Qt's own dialogs too.
void applyTheme(const Theme& theme);
const Theme& currentTheme();

/// The size of body text, which follows the system's.
double textSize();
/// Text and controls grow with the window. What exists already is changed in place, so nothing on show is lost.
void setTextScale(double scale);

} // namespace nonet
