#include "ui/panels/ladder_view.h"

#include "core/explain/names.h"
#include "core/text/tr.h"
#include "ui/render/canvas.h"
#include "ui/render/icons.h"
#include "ui/style/style.h"

namespace nonet {
namespace {

constexpr int kRowHeight = 21;
constexpr int kStripHeight = 30;

void paintBadge(QPainter& painter, const QPointF& centre, double radius, int rung, int current)
{
    const Theme& theme = currentTheme();
    painter.setPen(Qt::NoPen);
    painter.setBrush(rung == current ? theme.accent : theme.key);
    painter.drawEllipse(centre, radius, radius);
    if (rung < current) {
        iconOf(Symbol::Check).paint(&painter, QRectF(centre - QPointF(6, 6), QSizeF(12, 12)).toRect());
    } else {
        drawCentred(painter, centre, asText(rung), themeFont(radius * 1.2, QFont::DemiBold),
                    rung == current ? theme.onAccent : theme.muted);
    }
}

} // namespace

LadderView::LadderView()
{
    setMinimumHeight(kStripHeight);
    setMaximumHeight(kRungCount * (kRowHeight + 5));
}

void LadderView::setRung(int rung)
{
    rung_ = rung;
    setAccessibleName(fill(Tr::tr("Rung %1 of %2"), rung, kRungCount));
    update();
}

void LadderView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // A small window has room only for the numbers; the card below names the current rung.
    const bool listed = height() >= kRungCount * kRowHeight;
    const double pitch = static_cast<double>(listed ? height() : width()) / kRungCount;
    for (int rung = 1; rung <= kRungCount; ++rung) {
        const double along = (rung - 0.5) * pitch;
        if (!listed) {
            paintBadge(painter, QPointF(along, height() / 2.0), 13, rung, rung_);
            continue;
        }
        paintBadge(painter, QPointF(14, along), 9.5, rung, rung_);
        painter.setFont(themeFont(textSize(), rung == rung_ ? QFont::DemiBold : QFont::Normal));
        painter.setPen(rung == rung_ ? currentTheme().text : currentTheme().muted);
        painter.drawText(QRectF(32, along - pitch / 2, width(), pitch), Qt::AlignVCenter, rungName(rung));
    }
}

} // namespace nonet
