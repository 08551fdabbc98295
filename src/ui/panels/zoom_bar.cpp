#include "ui/panels/zoom_bar.h"

#include "core/text/phrases.h"
#include "ui/board/board_widget.h"
#include "ui/style/style.h"
#include "ui/style/widgets.h"

#include <QAction>
#include <QPainter>
#include <QToolButton>

namespace nonet {
namespace {

/// A small Samurai with one grid filled.
class GridButton : public QToolButton {
public:
    GridButton(int grid, const BoardWidget& board) : grid_(grid), board_(board)
    {
        const QString name =
            fill(/*: A grid of a Samurai, such as “the top left grid”. */ Tr::tr("Show %1"), gridName(grid));
        setLook(*this, "flat");
        setFocusPolicy(Qt::TabFocus);
        setObjectName(fill("grid%1", grid + 1));
        setToolTip(name);
        setAccessibleName(name);
        setFixedSize(QSize(2, 2) * textSize());
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QToolButton::paintEvent(event);
        const Layout layout = Layout::samurai();
        const Theme& theme = currentTheme();
        const double unit = (height() - kSpacing - 2.0) / layout.extent();
        const auto rectOf = [&](int grid) {
            return QRectF(QPointF(layout.grids[grid].column, layout.grids[grid].row) * unit + QPointF(4, 4),
                          QSizeF(unit, unit) * layout.size);
        };
        QPainter painter(this);
        for (int grid = 0; grid < std::ssize(layout.grids); ++grid) {
            painter.fillRect(rectOf(grid), theme.thinLine);
        }
        painter.fillRect(rectOf(grid_), board_.currentGrid() == grid_ ? theme.accent : theme.muted);
    }

private:
    int grid_;
    const BoardWidget& board_;
};

} // namespace

ZoomBar::ZoomBar(const Commands& commands, BoardWidget& board) : board_(board)
{
    QBoxLayout* row = makeRow({}, 2);
    for (const auto& [command, symbol] :
         {std::pair(Command::ZoomOut, Symbol::ZoomOut), std::pair(Command::ZoomIn, Symbol::ZoomIn)}) {
        row->addWidget(commands.iconButton(command, symbol));
    }
    for (int grid = 0; grid < std::ssize(Layout::samurai().grids); ++grid) {
        row->addWidget(grids_.emplace_back(new GridButton(grid, board)));
        connect(grids_.back(), &QAbstractButton::clicked, this, [&board, grid] { board.jumpToGrid(grid); });
    }
    setLayout(row);
}

void ZoomBar::follow()
{
    const Layout& layout = board_.scene().puzzle.ruleset().layout;
    setVisible(layout.isLarge());
    for (QAbstractButton* button : grids_) {
        button->setVisible(!layout.isOneGrid());
        button->update();
    }
}

} // namespace nonet
