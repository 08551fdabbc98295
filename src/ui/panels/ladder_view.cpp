#include "ui/panels/ladder_view.h"

#include "core/explain/names.h"
#include "core/text/tr.h"
#include "render/canvas.h"
#include "render/icons.h"
#include "ui/style/style.h"

#include <QEvent>

namespace nonet {
namespace {

constexpr int kRowHeight = 21;
constexpr int kStripHeight = 20;

void paintBadge(QPainter& painter, const QPointF& centre, double radius, int rung, int current)
{
    const Theme& theme = currentTheme();
    painter.setPen(Qt::NoPen);
    painter.setBrush(rung == current ? theme.accent : theme.key);
    painter.drawEllipse(centre, radius, radius);
    if (rung < current) {
        iconOf(Symbol::Check).paint(&painter, (QRectF(centre, centre) + (QMarginsF() + radius * 0.63)).toRect());
    } else {
        drawCentred(painter, centre, asText(rung), themeFont(radius * 1.2, QFont::DemiBold),
                    rung == current ? theme.onAccent : theme.muted);
    }
}

/// The card below names the current rung.
void paintStrip(QPainter& painter, const QRectF& strip, const QString& caption, int current)
{
    const Theme& theme = currentTheme();
    const double start = strip.width() * 0.42;
    const double pitch = (strip.width() - start) / kRungCount;
    painter.setPen(theme.muted);
    painter.drawText(strip, Qt::AlignVCenter, caption);
    painter.setPen(Qt::NoPen);
    for (int rung = 1; rung <= kRungCount; ++rung) {
        const double height = scaled(rung == current ? 12 : 5);
        painter.setBrush(rung <= current ? theme.accent : theme.thinLine);
        painter.drawRoundedRect(
            QRectF(start + (rung - 1) * pitch + 3, strip.center().y() - height / 2, pitch - 3, height), 2, 2);
    }
}

} // namespace

LadderView::LadderView(QWidget& panel) : QWidget(&panel)
{
    setFixedHeight(scaled(kStripHeight));
    panel.installEventFilter(this);
}

bool LadderView::eventFilter(QObject* watched, QEvent* event)
{
    constexpr int kRoomForTheRest = 420;
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        const int room = parentWidget()->height() - scaled(kRoomForTheRest);
        setFixedHeight(room >= scaled(kRungCount * kRowHeight) ? std::min(room, scaled(kRungCount * (kRowHeight + 5)))
                                                               : scaled(kStripHeight));
    }
    return QWidget::eventFilter(watched, event);
}

void LadderView::setRung(int rung)
{
    rung_ = rung;
    //: Its number, and how many there are.
    setAccessibleName(fill(Tr::tr("Rung %1 of %2"), rung, kRungCount));
    update();
}

void LadderView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (height() < scaled(2 * kStripHeight)) {
        paintStrip(painter, rect(), accessibleName(), rung_);
        return;
    }
    const double pitch = static_cast<double>(height()) / kRungCount;
    for (int rung = 1; rung <= kRungCount; ++rung) {
        const double along = (rung - 0.5) * pitch;
        paintBadge(painter, QPointF(scaled(14), along), textSize() * 0.68, rung, rung_);
        painter.setFont(themeFont(textSize(), rung == rung_ ? QFont::DemiBold : QFont::Normal));
        painter.setPen(rung == rung_ ? currentTheme().text : currentTheme().muted);
        painter.drawText(QRectF(scaled(32), along - pitch / 2, width(), pitch), Qt::AlignVCenter, rungName(rung));
    }
}

} // namespace nonet
