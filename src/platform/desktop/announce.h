#pragma once

#include <QString>

class QWidget;

namespace nonet {

/// Has a screen reader say something, wherever the focus is.
void announce(QWidget& source, const QString& text);

} // namespace nonet
