#pragma once

#include "render/scene.h"
#include "render/theme.h"

#include <QWidget>

namespace nonet {

/// For a small picture, whose cells the heavy lines would fill.
Theme withFaintLines(Theme theme);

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
