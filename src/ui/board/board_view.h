#pragma once

#include "render/board_layout.h"
#include "render/scene.h"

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

protected:
    void paintEvent(QPaintEvent* event) override;
    virtual Effects effects() const { return {}; }

private:
    BoardScene scene_;
    bool withCoordinates_;
};

} // namespace nonet
