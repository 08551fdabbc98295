#pragma once

#include "ui/panels/commands.h"

#include <QAbstractButton>

namespace nonet {

class BoardWidget;

/// For a large board: zooming, and a button for each of several grids.
class ZoomBar : public QWidget {
public:
    ZoomBar(const Commands& commands, BoardWidget& board);

    /// Shows what the board's scene has use for.
    void follow();

private:
    BoardWidget& board_;
    std::vector<QAbstractButton*> grids_;
};

} // namespace nonet
