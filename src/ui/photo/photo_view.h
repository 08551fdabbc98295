#pragma once

#include "render/board_layout.h"
#include "render/scene.h"

#include <QImage>
#include <QWidget>

namespace nonet {

/// The straightened picture, laid out cell for cell like the board beside it.
class PhotoView : public QWidget {
    Q_OBJECT

public:
    PhotoView();

    void present(const QImage& straightened, const BoardScene& scene);

signals:
    void clicked(nonet::Cell cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    BoardLayout boardLayout() const { return {rect(), puzzle_, true, devicePixelRatio()}; }

    QImage picture_;
    QImage scaled_;
    Puzzle puzzle_;
    CellSet unsure_;
    std::optional<Cell> cursor_;
};

/// One cell of a straightened picture, with a little of its neighbours.
QImage closeUpOf(const QImage& straightened, const Geometry& geometry, Cell cell);

} // namespace nonet
