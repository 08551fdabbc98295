#include "core/logic/techniques/finders.h"

namespace nonet::NONET_WIDTH {

// If one house can have a digit only where it crosses another, the rest of the other house cannot have it.
void findLockedCandidates(const Position& position, StepSink& sink)
{
    const bool pointing = sink.technique() == Technique::Pointing;
    for (const Digit digit : position.geometry().allDigits()) {
        if (sink.isDone() || position.places(digit).empty()) {
            continue;
        }
        for (const auto& [region, line, crossing] : position.geometry().intersections()) {
            const HouseId base = pointing ? region : line;
            const HouseId cover = pointing ? line : region;
            const CellSet cells = position.places(digit, base);
            if (cells.empty() || !crossing.containsAll(cells)) {
                continue;
            }
            if (const CellSet targets = position.places(digit, cover) - crossing; targets.any() && !cells.isSingle()) {
                sink.eliminate(position.candidatesAmong(targets, {digit}),
                               IntersectionEvidence{digit, base, cover, cells});
            }
        }
    }
}

} // namespace nonet::NONET_WIDTH
