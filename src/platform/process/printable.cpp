#include "platform/process/printable.h"

#include <algorithm>

namespace nonet {
namespace {

bool isObeyed(QChar mark)
{
    const char16_t code = mark.unicode();
    const bool controls = (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7f && code < 0xa0);
    const bool turnsDirection = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return controls || turnsDirection;
}

} // namespace

QString printable(const QString& text)
{
    if (std::ranges::none_of(text, isObeyed)) {
        return text;
    }
    QString safe;
    for (const QChar mark : text) {
        safe += isObeyed(mark) ? "\\u" + QString::number(mark.unicode(), 16).rightJustified(4, '0') : QString(mark);
    }
    return safe;
}

} // namespace nonet
