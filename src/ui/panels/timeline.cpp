#include "ui/panels/timeline.h"

#include "render/theme.h"
#include "ui/style/style.h"

#include <QMouseEvent>
#include <QPainter>

namespace nonet {
namespace {

constexpr double kRim = 0.6;

} // namespace

Timeline::Timeline() : QSlider(Qt::Horizontal)
{
    setFocusPolicy(Qt::TabFocus);
}

void Timeline::setSigns(std::vector<Sign> signs)
{
    signs_ = std::move(signs);
    update();
}

QSize Timeline::sizeHint() const
{
    return QSize(12, 3) * textSize();
}

double Timeline::xOf(int value) const
{
    return textSize() * kRim + (width() - 2 * textSize() * kRim) * value / std::max(1, maximum());
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    setSliderPosition(qRound((event->position().x() - xOf(0)) / (xOf(std::max(1, maximum())) - xOf(0)) * maximum()));
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    const double unit = textSize();
    const double track = height() * 0.68;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto drawTrack = [&](int from, int to, const QColor& colour, double thickness) {
        painter.setPen(QPen(colour, unit * thickness, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(xOf(from), track, xOf(to), track));
    };
    drawTrack(0, maximum(), theme.thinLine, 0.3);
    drawTrack(0, value(), theme.accent, 0.3);
    painter.setFont(themeFont(unit, QFont::DemiBold));
    for (const Sign& sign : signs_) {
        const QRectF place(xOf(sign.to) - unit, 0, 2 * unit, track - unit * 0.5);
        if (sign.shape == Shape::Span) {
            drawTrack(sign.from, sign.to, theme.warning, 0.55);
            continue;
        }
        const std::array<std::pair<QChar, QColor>, 4> looks{
            {{u'×', theme.error}, {u'○', theme.accent}, {u'?', theme.warning}, {u'★', theme.ofLevel(Level::Easy)}}};
        const auto& [mark, colour] = looks[static_cast<int>(sign.shape) - 1];
        painter.setPen(colour);
        painter.drawText(place, Qt::AlignHCenter | Qt::AlignBottom, mark);
    }
    painter.setPen(QPen(hasFocus() ? theme.text : theme.window, 2));
    painter.setBrush(theme.accent);
    painter.drawEllipse(QPointF(xOf(value()), track), unit * kRim - 1, unit * kRim - 1);
}

} // namespace nonet
