#include "core/logic/techniques/finders.h"
#include "core/model/sum_filter.h"

namespace nonet::NONET_WIDTH {
namespace {

using Bound = ThermometerEvidence::Bound;

/// The tightest bound on one side of a cell: towards the bulb for a direction of -1, towards the tip for 1. Of equal
/// ones, that from the end is the easiest to see, and then that from the nearest cell.
Bound boundOf(const Position& position, const std::vector<Cell>& cells, int index, int direction, bool byCandidates)
{
    const int last = static_cast<int>(cells.size()) - 1;
    Bound bound{direction < 0 ? index + 1 : position.geometry().size() - (last - index)};
    for (int other = index + direction; other >= 0 && other <= last; other += direction) {
        const DigitSet options = position.optionsOf(cells[other]);
        if (options.empty() || (!byCandidates && position.digits()[cells[other]] == 0)) {
            continue;
        }
        const Digit digit = (direction < 0 ? options.first() : options.last()) + index - other;
        if (direction < 0 ? digit > bound.digit : digit < bound.digit) {
            bound = {digit, cells[other]};
        }
    }
    return bound;
}

void offerBounds(const Position& position, int rule, const std::vector<Cell>& cells, int index, StepSink& sink)
{
    const bool byCandidates = sink.technique() == Technique::ThermometerRange;
    const Cell cell = cells[index];
    const DigitSet candidates = position.candidates(cell);
    ThermometerEvidence evidence{rule, cell};
    DigitSet lost;
    for (const int direction : {-1, 1}) {
        const Bound bound = boundOf(position, cells, index, direction, byCandidates);
        const DigitSet beyond =
            candidates - (direction < 0 ? digitsBetween(bound.digit, kMaxDigits) : digitsBetween(1, bound.digit));
        if (beyond.any() && byCandidates == (bound.from && position.digits()[*bound.from] == 0)) {
            (direction < 0 ? evidence.low : evidence.high) = bound;
            lost |= beyond;
        }
    }
    if (lost.any()) {
        sink.eliminate(position.candidatesAmong({cell}, lost), evidence);
    }
}

} // namespace

// Each step up a thermometer adds at least 1, so a cell must leave room for those below it and those above it.
void findThermometerBounds(const Position& position, StepSink& sink)
{
    const std::vector<Rule>& rules = position.puzzle().ruleset().rules;
    for (int rule = 0; rule < std::ssize(rules); ++rule) {
        const auto* thermometer = std::get_if<Thermometer>(&rules[rule]);
        for (int index = 0; thermometer != nullptr && index < std::ssize(thermometer->cells) && !sink.isDone();
             ++index) {
            if (position.openCells().contains(thermometer->cells[index])) {
                offerBounds(position, rule, thermometer->cells, index, sink);
            }
        }
    }
}

} // namespace nonet::NONET_WIDTH
