#include "core/logic/techniques/finders.h"
#include "core/logic/ways_to_fill.h"
#include "core/model/sum_filter.h"

namespace nonet::NONET_WIDTH {
namespace {

DigitSet lostAcross(const Position& position, const Pair& pair, int from)
{
    const DigitSet candidates = position.candidates(pair.ends[1 - from]);
    return candidates.empty() ? candidates : candidates - pair.partnersOf(from, position.optionsOf(pair.ends[from]));
}

/// A few candidates are gone through one by one. Of many, it is enough that none is a partner of what is lost.
DigitSet lackingFor(const Position& position, const Pair& pair, int from)
{
    constexpr int kMostGoneThrough = 3;
    const DigitSet options = position.optionsOf(pair.ends[from]);
    const DigitSet absent = position.geometry().allDigits() - options;
    if (pair.sign != Pair::Sign::Mark || options.empty()) {
        return absent;
    }
    if (std::get<EdgeMark>(position.puzzle().ruleset().rules[pair.rule]).relation == Relation::Less) {
        return absent & (from == 0 ? digitsBetween(1, options.first()) : digitsBetween(options.last(), kMaxDigits));
    }
    return options.size() <= kMostGoneThrough ? absent : pair.partnersOf(1 - from, lostAcross(position, pair, from));
}

/// What one cell takes from all of its neighbours under one rule.
std::vector<Candidate> lostAround(const Position& position, Cell from, int rule)
{
    std::vector<Candidate> lost;
    for (const Pair& pair : position.puzzle().constraints().pairsOf(rule)) {
        if (const int end = pair.ends[0] == from ? 0 : 1; pair.ends[end] == from) {
            for (const Digit digit : lostAcross(position, pair, end)) {
                lost.push_back({pair.ends[1 - end], digit});
            }
        }
    }
    return lost;
}

} // namespace

// A cell that is marked odd is not even, and the other way round.
void findDomains(const Position& position, StepSink& sink)
{
    const std::vector<Domain>& domains = position.puzzle().constraints().domains;
    for (int index = 0; index < std::ssize(domains) && !sink.isDone(); ++index) {
        const DigitSet others = position.geometry().allDigits() - domains[index].digits;
        sink.eliminate(position.candidatesAmong(domains[index].cells, others), DomainEvidence{index});
    }
}

// A candidate is false if nothing that its neighbour can be goes with it.
void findAcrossEdges(const Position& position, StepSink& sink)
{
    const Technique technique = sink.technique();
    const bool fromPlaced = technique == Technique::AcrossAMark || technique == Technique::MissingMark;
    const Pair::Sign sign = needsOf(technique) == Needs::EdgeMarks ? Pair::Sign::Mark : Pair::Sign::NoMark;
    const std::vector<Pair>& pairs = position.puzzle().constraints().pairs;
    std::vector<std::pair<Cell, int>> told;
    for (int index = 0; index < std::ssize(pairs) && !sink.isDone(); ++index) {
        const Pair& pair = pairs[index];
        if (pair.sign != sign) {
            continue;
        }
        for (const int end : {0, 1}) {
            const Cell from = pair.ends[end];
            if ((position.digits()[from] != 0) == fromPlaced && lostAcross(position, pair, end).any() &&
                std::ranges::count(told, std::pair(from, pair.rule)) == 0) {
                told.emplace_back(from, pair.rule);
                sink.eliminate(lostAround(position, from, pair.rule),
                               PairEvidence{index, from, lackingFor(position, pair, end)});
            }
        }
    }
}

// A digit that a pair or a line cannot do without is not in a cell that sees all of its places there.
void findMarkLockedDigits(const Position& position, StepSink& sink)
{
    const std::vector<Rule>& rules = position.puzzle().ruleset().rules;
    for (int rule = 0; rule < std::ssize(rules) && !sink.isDone(); ++rule) {
        if (!canListWays(position, rule)) {
            continue;
        }
        const CellSet open = CellSet(cellsOfRule(rules[rule])) & position.openCells();
        for (const Digit digit : position.candidatesIn(open)) {
            const CellSet places = position.places(digit) & open;
            const CellSet targets = position.placesSeeing(digit, places);
            if (targets.any() && !places.isSingle() && waysToFill(position, rule, 1, {digit}).empty()) {
                sink.eliminate(position.candidatesAmong(targets, {digit}), MustHoldEvidence{rule, digit});
            }
        }
    }
}

} // namespace nonet::NONET_WIDTH
