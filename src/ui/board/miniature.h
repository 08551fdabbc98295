#pragma once

#include "render/scene.h"

#include <QWidget>

namespace nonet {

/// A board so small that only its digits and its shape can be made out.
void paintMiniature(QPainter& painter, const QRectF& bounds, const Puzzle& puzzle, const Grid& entries);

class Miniature : public QWidget {
public:
    void present(const Puzzle& puzzle, const Grid& entries);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Puzzle puzzle_;
    Grid entries_;
};

} // namespace nonet
