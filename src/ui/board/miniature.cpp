#include "ui/board/miniature.h"

#include "render/board_painter.h"
#include "ui/style/style.h"

#include <QPainter>

namespace nonet {

Theme withFaintLines(Theme theme)
{
    theme.boldLine = mixed(theme.cell, theme.boldLine, 0.7);
    return theme;
}

void paintMiniature(QPainter& painter, const QRectF& bounds, const Puzzle& puzzle, const Grid& entries)
{
    painter.save();
    paintBoard(painter, BoardLayout(bounds, puzzle, false, painter.device()->devicePixelRatio()), {puzzle, entries},
               withFaintLines(currentTheme()));
    painter.restore();
}

void Miniature::present(const Puzzle& puzzle, const Grid& entries)
{
    puzzle_ = puzzle;
    entries_ = entries;
    update();
}

void Miniature::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintMiniature(painter, rect(), puzzle_, entries_);
}

} // namespace nonet
