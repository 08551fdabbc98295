#include "core/learn/statistics.h"

#include <algorithm>

namespace nonet {

std::vector<std::int64_t> Statistics::timesOf(const Kind& kind) const
{
    std::vector<std::int64_t> times;
    for (const Result& result : results) {
        if (result.kind == kind) {
            times.push_back(result.milliseconds);
        }
    }
    return times;
}

std::optional<std::int64_t> Statistics::bestTimeOf(const Kind& kind) const
{
    Statistics unaided{results};
    std::erase_if(unaided.results, [](const Result& result) { return result.hints > 0 || result.aided; });
    const std::vector<std::int64_t> times = unaided.timesOf(kind);
    return times.empty() ? std::nullopt : std::optional(std::ranges::min(times));
}

std::optional<Technique> Statistics::weakest() const
{
    std::optional<Technique> found;
    int worst = 0;
    for (const auto& [technique, record] : practice) {
        const int trouble = record.hints + (record.drills - record.drillsUnaided) - record.drillsUnaided;
        if (technique != Technique::Trial && trouble > worst) {
            found = technique;
            worst = trouble;
        }
    }
    return found;
}

std::int64_t medianOf(std::vector<std::int64_t> times)
{
    std::ranges::sort(times);
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

} // namespace nonet
