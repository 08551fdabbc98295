#pragma once

#include "render/board_layout.h"
#include "render/scene.h"
#include "render/theme.h"
#include "ui/board/viewport.h"

#include <QWidget>

namespace nonet {

/// A board to look at, as large as there is room for.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(bool withCoordinates = true);

    const BoardScene& scene() const { return scene_; }
    virtual void setScene(BoardScene scene);
    BoardLayout boardLayout() const;
    /// As large as lets the argument on show be seen, on a board that can be zoomed.
    void zoomToArgument();

protected:
    void paintEvent(QPaintEvent* event) override;
    /// These spare the rest of the board, whose painting takes a whole frame on a large screen.
    void updateCells(CellSet cells);
    void updateIfMoved();
    virtual Effects effects() const { return {}; }
    Viewport& viewport() { return viewport_; }
    const Viewport& viewport() const { return viewport_; }

private:
    /// All that the picture depends on besides the scene and the effects.
    using Outlook = std::tuple<QRectF, QRectF, const Theme*, bool>;

    Outlook outlook() const;

    Outlook painted_;
    BoardScene scene_;
    bool withCoordinates_;
    Viewport viewport_{[this](const Zoom& zoom) {
        return BoardLayout(rect(), scene_.puzzle, withCoordinates_, devicePixelRatio(), zoom);
    }};
};

} // namespace nonet
