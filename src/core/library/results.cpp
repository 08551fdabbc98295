#include "core/library/results.h"

namespace nonet {

std::vector<std::int64_t> timesOf(const Results& results, const Kind& kind)
{
    std::vector<std::int64_t> times;
    for (const Result& result : results) {
        if (result.kind == kind) {
            times.push_back(result.milliseconds);
        }
    }
    return times;
}

std::optional<std::int64_t> bestTimeOf(const Results& results, const Kind& kind)
{
    std::optional<std::int64_t> best;
    for (const Result& result : results) {
        if (result.kind == kind && result.hints == 0 && !result.aided) {
            best = std::min(result.milliseconds, best.value_or(result.milliseconds));
        }
    }
    return best;
}

std::map<Day, std::int64_t> weeklyTimesOf(const Results& results, const Kind& kind)
{
    std::map<Day, std::vector<std::int64_t>> weeks;
    for (const Result& result : results) {
        if (result.kind == kind && result.finished) {
            weeks[mondayOf(std::chrono::floor<std::chrono::days>(*result.finished))].push_back(result.milliseconds);
        }
    }
    std::map<Day, std::int64_t> medians;
    for (const auto& [monday, times] : weeks) {
        medians[monday] = medianOf(times);
    }
    return medians;
}

Day mondayOf(Day day)
{
    return day - (std::chrono::weekday(day) - std::chrono::Monday);
}

std::int64_t medianOf(std::vector<std::int64_t> times)
{
    assert(!times.empty());
    std::ranges::sort(times);
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

} // namespace nonet
