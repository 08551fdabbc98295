#include "core/logic/techniques/finders.h"
#include "core/logic/techniques/strong_links.h"

namespace nonet {
namespace {

/// Which name two strong links go by, when `joint` holds one end of each.
std::optional<Technique> nameOfTurbot(const Geometry& geometry, const StrongLink& a, const StrongLink& b, CellSet joint)
{
    const HouseSet regions = geometry.houses(HouseKind::Region);
    if (regions.contains(a.house) || regions.contains(b.house)) {
        return std::nullopt;
    }
    const HouseSet joining = geometry.housesHolding(joint);
    if (geometry.kindOf(a.house) != geometry.kindOf(b.house)) {
        return joining.intersects(regions) ? std::optional(Technique::TwoStringKite) : std::nullopt;
    }
    // With the far ends in line as well, it would be an X-Wing.
    const bool farEndsInLine = (geometry.housesHolding((a.ends | b.ends) - joint) - regions).any();
    return (joining - regions).any() && !farEndsInLine ? std::optional(Technique::Skyscraper) : std::nullopt;
}

void joinLinks(const Position& position, Digit digit, const StrongLink& a, const StrongLink& b, StepSink& sink)
{
    for (const Cell nearA : a.ends) {
        for (const Cell nearB : b.ends& position.peers(nearA)) {
            const CellSet farA = a.ends.without(nearA);
            const CellSet farB = b.ends.without(nearB);
            const CellSet targets = position.placesSeeing(digit, farA | farB) - a.ends - b.ends;
            if (targets.any() && nameOfTurbot(position.geometry(), a, b, {nearA, nearB}) == sink.technique()) {
                sink.eliminate(position.candidatesAmong(targets, {digit}),
                               ChainEvidence{{{digit, farA}, {digit, {nearA}}, {digit, {nearB}}, {digit, farB}}});
            }
        }
    }
}

} // namespace

// Two strong links whose near ends see each other: at most one near end holds the digit, so one far end does.
void findTurbots(const Position& position, StepSink& sink)
{
    for (const Digit digit : position.geometry().allDigits()) {
        const std::vector<StrongLink> links = strongLinksOf(position, digit);
        for (auto a = links.begin(); a != links.end() && !sink.isDone(); ++a) {
            for (auto b = a + 1; b != links.end(); ++b) {
                if (!a->ends.intersects(b->ends)) {
                    joinLinks(position, digit, *a, *b, sink);
                }
            }
        }
    }
}

} // namespace nonet
