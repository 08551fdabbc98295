#pragma once

#include "render/board_layout.h"
#include "render/scene.h"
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
    virtual Effects effects() const { return {}; }
    Viewport& viewport() { return viewport_; }
    const Viewport& viewport() const { return viewport_; }

private:
    BoardScene scene_;
    bool withCoordinates_;
    Viewport viewport_{[this](const Zoom& zoom) {
        return BoardLayout(rect(), scene_.puzzle, withCoordinates_, devicePixelRatio(), zoom);
    }};
};

} // namespace nonet
