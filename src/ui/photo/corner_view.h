#pragma once

#include "core/photo/sight.h"

#include <QImage>
#include <QWidget>

namespace nonet {

/// The whole picture, with four dots to put on the corners of the grid.
class CornerView : public QWidget {
    Q_OBJECT

public:
    CornerView();

    /// Without corners, the dots start as a square in the middle.
    void present(const QImage& picture, const std::optional<photo::Corners>& corners);
    /// Nothing while the dots could not be the corners of a grid.
    std::optional<photo::Corners> corners() const;
    /// From pixels of the picture to those of the widget.
    QTransform placing() const;

signals:
    void moved();
    void accepted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The dots clockwise, however they were dragged past each other.
    QPolygonF outline() const;
    void moveDot(const QPointF& inWidget);

    QImage picture_;
    QImage scaled_;
    QPolygonF dots_;
    int current_ = 0;
};

} // namespace nonet
