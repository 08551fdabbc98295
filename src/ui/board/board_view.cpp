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
    if (scene.puzzle.ruleset().layout != scene_.puzzle.ruleset().layout) {
        viewport_.reset();
    }
    scene_ = std::move(scene);
    update();
}

BoardLayout BoardView::boardLayout() const
{
    return {rect(), scene_.puzzle, withCoordinates_, devicePixelRatio(), viewport_.zoom()};
}

void BoardView::zoomToArgument()
{
    if (const CellSet cells = scene_.highlights.cells(); cells.any()) {
        viewport_.zoomTo(boundsOf(scene_.puzzle.geometry(), cells, 1));
    }
}

void BoardView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBoard(painter, boardLayout(), scene_, currentTheme(), effects());
}

} // namespace nonet
