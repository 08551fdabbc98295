#pragma once

#include <QIcon>

namespace nonet {

enum class Symbol {
    Undo,
    Redo,
    Erase,
    Notes,
    Sticky,
    Filter,
    Hint,
    Check,
    Close,
    Pause,
    Play,
    Previous,
    Next,
    Skip,
    Pen,
    ZoomIn,
    ZoomOut,
    Home,
    Share,
    Theme
};

/// Drawn as lines in the palette's text colour, so it is sharp at any size and follows the theme.
QIcon iconOf(Symbol symbol);

/// The program's own icon.
void paintLogo(QPainter& painter, const QRectF& bounds);
QImage logoImage(int pixels);

} // namespace nonet
