#pragma once

#include "render/theme.h"

class QLayout;
class QMargins;

namespace nonet {

/// Dresses every widget of the program, Qt's own dialogs too.
void applyTheme(const Theme& theme);
const Theme& currentTheme();

/// The size of body text, which follows the system's.
double textSize();
/// These hold at the usual size of the text, and grow with it.
void setGap(QLayout& layout, int spacing);
void setPadding(QLayout& layout, const QMargins& margins);
/// Text and controls grow with the window. What exists already is changed in place, so nothing on show is lost.
void setTextScale(double scale);

} // namespace nonet
