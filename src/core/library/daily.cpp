#include "core/library/daily.h"

#include "engine/engine.h"

#include <array>

namespace nonet {

Level levelOfDay(Day day)
{
    using enum Level;
    constexpr std::array kWeek{Beginner, Easy, Medium, Medium, Hard, Expert, Extreme};
    return kWeek[std::chrono::weekday(day).iso_encoding() - 1];
}

std::optional<Generated> puzzleOfDay(Day day, const Cancel& cancel)
{
    const std::chrono::year_month_day date(day);
    const unsigned seed = (static_cast<int>(date.year()) * 100 + static_cast<unsigned>(date.month())) * 100 +
                          static_cast<unsigned>(date.day());
    return engine::generate({{.level = levelOfDay(day)}}, Random::forItem(seed, 0), cancel);
}

} // namespace nonet
