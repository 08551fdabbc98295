#pragma once

#include <QDate>

#include <chrono>

namespace nonet {

// The rooms without Qt count days with the standard library.

inline QDate dateOf(std::chrono::sys_days day)
{
    return QDate(1970, 1, 1).addDays(day.time_since_epoch().count());
}

inline std::chrono::sys_days dayOf(QDate date)
{
    return std::chrono::sys_days(std::chrono::days(QDate(1970, 1, 1).daysTo(date)));
}

/// By the player's own clock.
inline std::chrono::sys_days today()
{
    return dayOf(QDate::currentDate());
}

} // namespace nonet
