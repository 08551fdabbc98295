#include "ui/board/board_view.h"

#include "render/board_painter.h"
#include "ui/style/style.h"

#include <QPainter>

namespace nonet {

BoardView::BoardView(bool withCoordinates) : withCoordinates_(withCoordinates)
{
    constexpr int kSmallestSide = 240;
    setMinimumSize(kSmallestSide, kSmallestSide);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardView::setScene(BoardScene scene)
{
    scene_ = std::move(scene);
    update();
}

BoardLayout BoardView::boardLayout() const
{
    return {rect(), scene_.puzzle, withCoordinates_, devicePixelRatio()};
}

void BoardView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBoard(painter, boardLayout(), scene_, currentTheme(), effects());
}

} // namespace nonet
