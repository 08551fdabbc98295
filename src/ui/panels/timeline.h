#pragma once

#include <QSlider>

#include <vector>

namespace nonet {

/// The clock of a game as a slider, with a sign for each moment worth a look.
class Timeline : public QSlider {
public:
    enum class Shape { Span, Cross, Ring, Question, Star };
    struct Sign {
        Shape shape = Shape::Ring;
        int from = 0;
        int to = 0;
    };

    Timeline();
    void setSigns(std::vector<Sign> signs);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double xOf(int value) const;

    std::vector<Sign> signs_;
};

} // namespace nonet
