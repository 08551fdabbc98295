#include "ui/style/text_size.h"

#include <QApplication>
#include <QLayout>
#include <QScreen>
#include <QWidget>

namespace nonet {
namespace {

double& chosenTextSize()
{
    static double size = systemTextSize();
    return size;
}

/// What a widget was given when it was made, in the text size of that time.
void rescale(QWidget& widget, double ratio)
{
    for (QLayout* layout : widget.isWindow() ? widget.findChildren<QLayout*>() : QList<QLayout*>()) {
        if (const QVariant gap = layout->property("gap"); gap.isValid()) {
            setGap(*layout, gap.toInt());
        }
        if (const QVariant padding = layout->property("padding"); padding.isValid()) {
            setPadding(*layout, padding.value<QMargins>());
        }
    }
    if (widget.isWindow() || widget.inherits("QScrollBar") || widget.inherits("QProgressBar")) {
        return;
    }
    const auto limit = [&](int most) { return most < QWIDGETSIZE_MAX ? qRound(most * ratio) : most; };
    const QSize least = widget.minimumSize() * ratio;
    widget.setMaximumSize(limit(widget.maximumWidth()), limit(widget.maximumHeight()));
    widget.setMinimumSize(least);
}

} // namespace

double systemTextSize()
{
    // From the request rather than from QFontInfo, which would load the system's font just to measure it.
    static const int size = std::max(
        {qRound(kBaseTextSize), QApplication::font().pixelSize(),
         qRound(QApplication::font().pointSizeF() * QApplication::primaryScreen()->logicalDotsPerInch() / 72)});
    return size;
}

double textSize()
{
    return chosenTextSize();
}

int scaled(double length)
{
    return qRound(length * textSize() / kBaseTextSize);
}

void setGap(QLayout& layout, int spacing)
{
    layout.setProperty("gap", spacing);
    layout.setSpacing(scaled(spacing));
}

void setPadding(QLayout& layout, const QMargins& margins)
{
    layout.setProperty("padding", QVariant::fromValue(margins));
    layout.setContentsMargins(margins * (textSize() / kBaseTextSize));
}

void scaleLengthsTo(int pixels)
{
    const double before = std::exchange(chosenTextSize(), pixels);
    for (QWidget* widget : QApplication::allWidgets()) {
        rescale(*widget, textSize() / before);
    }
}

} // namespace nonet
