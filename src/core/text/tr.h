#pragma once

#include <QCoreApplication>
#include <QString>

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

/// Fills %1, %2 and so on in one pass, so that a percent sign inside a value stays text.
template <typename... Values>
QString fill(const QString& pattern, const Values&... values)
{
    return pattern.arg(asText(values)...);
}

} // namespace nonet
