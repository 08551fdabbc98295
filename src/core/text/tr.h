#pragma once

#include "core/text/noun.h"

#include <QCoreApplication>
#include <QString>

#include <array>

namespace nonet {

/// The one translation context of the project.
class Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

inline QString asText(const QString& text)
{
    return text;
}

inline QString asText(qint64 number)
{
    return QString::number(number);
}

inline Noun asNoun(const Noun& noun)
{
    return noun;
}

template <typename Value>
Noun asNoun(const Value& value)
{
    return Noun(asText(value));
}

/// Fills %1, %2 and so on in one pass, so that a percent sign inside a value stays text.
template <typename... Values>
QString fill(const QString& pattern, const Values&... values)
{
    if constexpr ((std::is_same_v<Values, Noun> || ...)) {
        return fillWithNouns(pattern, std::array{asNoun(values)...});
    } else {
        return pattern.arg(asText(values)...);
    }
}

} // namespace nonet
