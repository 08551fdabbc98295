#include "ui/panels/captioned_button.h"

#include "ui/style/style.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace nonet {
namespace {

QFont captionFont()
{
    return themeFont(textSize() * 0.93);
}

double heightOfTitle()
{
    return textSize() * 1.6;
}

} // namespace

CaptionedButton::CaptionedButton(const QString& title, const QString& caption) : QPushButton(title)
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAccessibleDescription(caption);
    setAutoDefault(true);
}

QSize CaptionedButton::sizeHint() const
{
    return QSize(15, 4) * textSize();
}

QSize CaptionedButton::minimumSizeHint() const
{
    return QSize(7, 4) * textSize();
}

QRectF CaptionedButton::insideOf(QSize size)
{
    const double side = std::min(textSize(), size.width() / 13.0);
    return QRectF(QPointF(), size).adjusted(side, textSize() * 0.6, -side, 0);
}

int CaptionedButton::heightForWidth(int width) const
{
    const QRectF inside = insideOf({width, QWIDGETSIZE_MAX});
    const QFontMetricsF metrics(captionFont());
    captionWidth_ = captionWidth_ > 0 ? captionWidth_ : metrics.horizontalAdvance(accessibleDescription()) / textSize();
    const int lines = captionWidth_ * textSize() < inside.width() - 1 ? 1 : 2;
    return qRound(2 * inside.top() + heightOfTitle() + lines * metrics.height());
}

void CaptionedButton::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    option.text.clear();
    painter.drawControl(QStyle::CE_PushButton, option);
    const QRectF inside = insideOf(size());
    painter.setFont(themeFont(textSize() * 1.12, QFont::DemiBold));
    painter.setPen(currentTheme().text);
    painter.drawText(inside, Qt::AlignTop, text());
    painter.setFont(captionFont());
    painter.setPen(currentTheme().muted);
    painter.drawText(inside.adjusted(0, heightOfTitle(), 0, 0), Qt::TextWordWrap, accessibleDescription());
}

} // namespace nonet
