#include "support/premises.h"
#include "support/verifier.h"

#include <algorithm>

namespace nonet::test {
namespace {

using Rule = Inference::Rule;

/// The position with nothing added but what these inferences say.
Position knowing(Position position, const std::vector<Inference>& net, const std::vector<int>& premises)
{
    for (const int index : premises) {
        const Inference& premise = net.at(index);
        const auto [cell, digit] = premise.candidate;
        std::vector<Candidate> gone = premise.rule == Rule::Refuted ? std::vector{premise.candidate} : premise.removed;
        if (premise.places()) {
            gone = position.candidatesAmong(position.peers(cell), {digit});
            std::ranges::copy(position.candidatesAmong({cell}, position.geometry().allDigits().without(digit)),
                              std::back_inserter(gone));
        }
        position.apply({.eliminations = gone});
    }
    return position;
}

bool sumRemoves(const Position& known, const Inference& inference)
{
    Premises premises(known);
    if (inference.houseSum) {
        const HouseSum& sum = known.puzzle().houseSums().at(*inference.houseSum);
        premises.sum(sum.innies, sum.outies, sum.total);
        if (!isTrueEquation(known.puzzle(), sum)) {
            return false;
        }
    } else {
        const Cage* cage = known.puzzle().cageAt(inference.candidate.cell);
        premises.sum(cage->cells, {}, cage->sum);
    }
    return !inference.removed.empty() &&
           std::ranges::all_of(inference.removed, [&](Candidate candidate) { return premises.excludes({candidate}); });
}

bool follows(const Position& position, const std::vector<Inference>& net, int index, int innerStart)
{
    const Inference& inference = net[index];
    const auto [cell, digit] = inference.candidate;
    if (inference.rule == Rule::Refuted) {
        const Inference& supposed = net.at(innerStart);
        return !inference.inner && supposed.rule == Rule::Supposed && supposed.candidate == inference.candidate &&
               net[index - 1].rule >= Rule::EmptyCell;
    }
    // What held under a second supposition ends with it.
    if (std::ranges::any_of(inference.premises, [&](int premise) {
            return premise >= index || (net[premise].inner && (!inference.inner || premise < innerStart));
        })) {
        return false;
    }
    const Position known = knowing(position, net, inference.premises);
    switch (inference.rule) {
    case Rule::Supposed:
        return index == 0 || index == innerStart;
    case Rule::LastInCell:
        return known.candidates(cell).without(digit).empty() && position.has(inference.candidate);
    case Rule::LastInHouse:
        return known.places(digit, inference.house).without(cell).empty() &&
               position.places(digit, inference.house).contains(cell);
    case Rule::EmptyCell:
        return known.candidates(cell).empty() && position.openCells().contains(cell);
    case Rule::EmptyHouse:
        return known.places(digit, inference.house).empty() && position.places(digit, inference.house).any();
    default:
        return sumRemoves(known, inference);
    }
}

} // namespace

bool netHolds(const Position& position, const Step& step, const NetEvidence& net)
{
    const std::vector<Inference>& inferences = net.inferences;
    int innerStart = -1;
    for (int index = 0; index < std::ssize(inferences); ++index) {
        innerStart = index > 0 && inferences[index].inner && !inferences[index - 1].inner ? index : innerStart;
        if (!follows(position, inferences, index, innerStart)) {
            return false;
        }
        innerStart = inferences[index].inner ? innerStart : -1;
    }
    return step.placements.empty() && step.eliminations == std::vector{inferences.at(0).candidate} &&
           inferences.back().rule >= Rule::EmptyCell && !inferences.back().inner && !inferences.front().inner;
}

} // namespace nonet::test
