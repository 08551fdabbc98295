#pragma once

#include "render/theme.h"

class QLayout;
class QMargins;
class QWidget;

namespace nonet {

/// Dresses every widget of the program, Qt's own dialogs too.
void applyTheme(const Theme& theme);
const Theme& currentTheme();

/// In pixels. Lengths in the code are meant for this size of the text.
inline constexpr double kBaseTextSize = 14;

/// The system's, or the base size if that is larger.
double systemTextSize();
/// Of body text, in whole pixels.
double textSize();
/// A length, at the present size of the text.
int scaled(double length);
/// Gives a widget text in a size that stays this share of the body text's.
void setOwnFont(QWidget& widget, double share, QFont::Weight weight);
/// These grow with the text.
void setGap(QLayout& layout, int spacing);
void setPadding(QLayout& layout, const QMargins& margins);
/// Controls grow with the text. What exists already is changed in place, so nothing on show is lost.
void setTextSize(double pixels);

} // namespace nonet
