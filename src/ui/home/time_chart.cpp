#include "ui/home/time_chart.h"

#include "core/text/phrases.h"
#include "ui/style/style.h"

#include <QPainter>

namespace nonet {

TimeChart::TimeChart(int places, QString whenEmpty) : places_(places), whenEmpty_(std::move(whenEmpty))
{
    setMinimumHeight(qRound(textSize() * 7));
}

void TimeChart::setBars(std::vector<Bar> bars)
{
    bars.erase(bars.begin(), bars.end() - std::min<std::ptrdiff_t>(places_, std::ssize(bars)));
    bars_ = std::move(bars);
    QStringList spoken;
    for (const Bar& bar : bars_) {
        spoken << headed(bar.label, clockText(bar.milliseconds));
    }
    setAccessibleName(bars_.empty() ? whenEmpty_ : seriesOf(spoken));
    update();
}

void TimeChart::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.muted);
    if (bars_.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, whenEmpty_);
        return;
    }
    const double line = textSize() * 1.3;
    const QRectF plot = QRectF(rect()).adjusted(0, line, 0, bars_.back().label.isEmpty() ? -1 : -line);
    const double pitch = plot.width() / places_;
    const auto longest =
        static_cast<double>(std::max<std::int64_t>(1, std::ranges::max(bars_, {}, &Bar::milliseconds).milliseconds));
    painter.setFont(themeFont(std::min(textSize() * 0.85, pitch / 3.6)));
    painter.fillRect(QRectF(plot.bottomLeft(), QSizeF(plot.width(), 1)), theme.thinLine);
    double left = 0;
    for (const Bar& bar : bars_) {
        const double height = plot.height() * static_cast<double>(bar.milliseconds) / longest;
        painter.setPen(theme.muted);
        painter.drawText(QRectF(left, plot.bottom(), pitch, line), Qt::AlignCenter, bar.label);

        painter.setPen(theme.text);
        painter.drawText(QRectF(left, plot.bottom() - height - line, pitch, line), Qt::AlignCenter,
                         clockText(bar.milliseconds));
        painter.setPen(Qt::NoPen);
        painter.setBrush(bar.isBest ? theme.ofLevel(Level::Easy) : theme.accent);
        painter.drawRoundedRect(QRectF(left + pitch * 0.18, plot.bottom() - height, pitch * 0.64, height), 3, 3);
        left += pitch;
    }
}

} // namespace nonet
