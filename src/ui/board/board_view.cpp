#include "ui/board/board_view.h"

#include "core/text/phrases.h"
#include "render/board_painter.h"
#include "ui/style/style.h"

#include <QPaintEvent>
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
    const std::optional<CellSet> changed = cellsThatDiffer(scene_, scene);
    scene_ = std::move(scene);
    changed ? updateCells(*changed) : update();
    updateIfMoved();
}

void BoardView::updateCells(CellSet cells)
{
    update(regionOf(boardLayout(), cells & scene_.puzzle.geometry().allCells()));
}

void BoardView::updateIfMoved()
{
    if (outlook() != painted_) {
        update();
    }
}

BoardView::Outlook BoardView::outlook() const
{
    const BoardLayout layout = boardLayout();
    return {layout.grid(), layout.view(), &currentTheme(), areDigitsLetters()};
}

BoardLayout BoardView::boardLayout() const
{
    return {rect(), scene_.puzzle, withCoordinates_, devicePixelRatio(), viewport_.zoom()};
}

void BoardView::zoomToArgument()
{
    if (const CellSet cells = scene_.highlights.cells(); cells.any()) {
        viewport_.zoomTo(boundsOf(scene_.puzzle.geometry(), cells, 1));
        updateIfMoved();
    }
}

void BoardView::paintEvent(QPaintEvent* event)
{
    if (const Outlook now = outlook(); std::exchange(painted_, now) != now && event->region() != rect()) {
        update();
    }
    QPainter painter(this);
    paintBoard(painter, boardLayout(), scene_, currentTheme(), effects(), event->region());
}

} // namespace nonet
