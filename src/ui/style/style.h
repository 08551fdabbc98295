#pragma once

#include "render/theme.h"
#include "ui/style/text_size.h"

namespace nonet {

/// Dresses every widget of the program, Qt's own dialogs too.
void applyTheme(const Theme& theme);
const Theme& currentTheme();
/// Controls grow with the text. What exists already is changed in place, so nothing on show is lost.
void setTextSize(int pixels);

} // namespace nonet
