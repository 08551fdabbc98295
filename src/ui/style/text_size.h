#pragma once

#include <QSize>

class QLayout;
class QMargins;

// The size of the text, and the lengths that grow with it.
namespace nonet {

/// In pixels. Lengths in the code are meant for this size of the text.
inline constexpr double kBaseTextSize = 14;
/// What a desktop adds around a window.
inline constexpr QSize kFrameOfWindow(10, 40);

/// The system's, or the base size if that is larger.
double systemTextSize();
/// Of body text, in whole pixels.
double textSize();
/// A length, at the present size of the text.
int scaled(double length);
void setGap(QLayout& layout, int spacing);
void setPadding(QLayout& layout, const QMargins& margins);
/// For setTextSize(): changes those gaps and paddings, and the least and greatest size of every widget.
void scaleLengthsTo(int pixels);

} // namespace nonet
