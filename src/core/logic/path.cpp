#include "core/logic/path.h"

#include <limits>

namespace nonet::NONET_WIDTH {
namespace {

/// Whatever their order, singles end in the same position, and need a hidden one or not. So they can be placed in
/// waves, without building a step for each.
void placeAllSingles(Position& position, Tally& tally)
{
    for (bool placed = true; placed;) {
        placed = false;
        const CellSet singles = position.cellsWithCount(1);
        // Once another single has been needed, it no longer matters which ones are full houses.
        const CellSet last = tally.hardest() == Technique::FullHouse
                                 ? filtered(singles, [&](Cell cell) { return position.isLastOpenCellOfAHouse(cell); })
                                 : CellSet();
        for (const Cell cell : last.any() ? last : singles) {
            if (position.candidates(cell).any()) {
                tally.add(last.any() ? Technique::FullHouse : Technique::NakedSingle);
                position.place({cell, position.candidates(cell).first()});
                placed = true;
            }
        }
        if (placed) {
            continue;
        }
        for (const Digit digit : position.geometry().allDigits()) {
            for (const Cell cell : position.lonePlaces(digit, position.geometry().allHouses())) {
                if (position.has({cell, digit})) {
                    tally.add(Technique::HiddenSingle);
                    position.place({cell, digit});
                    placed = true;
                }
            }
        }
    }
}

} // namespace

Step trialStep(const Position& position, const Oracle& oracle)
{
    Candidate best;
    std::pair fewest(std::numeric_limits<int>::max(), 0);
    for (const Cell cell : position.openCells()) {
        if (position.candidates(cell).size() > fewest.first) {
            continue;
        }
        const Candidate confirmed{cell, oracle(cell)};
        Position after = position;
        after.place(confirmed);
        reason(after, Technique::HiddenSingle);
        if (const std::pair left(position.candidates(cell).size(), after.openCells().size()); left < fewest) {
            fewest = left;
            best = confirmed;
        }
    }
    return {Technique::Trial, {best}, {}, TrialEvidence{}};
}

Step nextStep(const Position& position, const Oracle& oracle, const Cancel& cancel)
{
    std::optional<Step> step = findEasiest(position, Technique::Trial, cancel);
    return step ? std::move(*step) : trialStep(position, oracle);
}

std::vector<Step> solvingPath(Position position, const Oracle& oracle, const Cancel& cancel)
{
    std::vector<Step> steps;
    while (!position.isSolved() && !cancel.requested()) {
        steps.push_back(nextStep(position, oracle, cancel));
        position.apply(steps.back());
    }
    return steps;
}

Tally reason(Position& position, Technique ceiling, const Cancel& cancel)
{
    Tally tally;
    const bool inWaves = position.puzzle().constraints().arePeersOnly() && !isHarder(Technique::HiddenSingle, ceiling);
    const LadderRows rows = ladderUpTo(ceiling).subspan(inWaves ? rankOf(Technique::HiddenSingle) + 1 : 0);
    while (!cancel.requested()) {
        if (inWaves) {
            placeAllSingles(position, tally);
        }

        const std::optional<Step> step = position.isSolved() ? std::nullopt : findEasiest(position, rows, cancel);
        if (!step) {
            break;
        }
        tally.add(step->technique);
        position.apply(*step);
    }
    return tally;
}

std::vector<Candidate> placeSingles(Position& position, Technique ceiling)
{
    std::vector<Candidate> placed;
    for (bool goesOn = true; goesOn;) {
        const std::size_t before = placed.size();
        for (const Technique single : kSingles) {
            for (const Step& step : isHarder(single, ceiling) ? std::vector<Step>() : findAll(position, single)) {
                if (position.has(step.placements.front())) {
                    position.place(placed.emplace_back(step.placements.front()));
                }
            }
        }
        goesOn = placed.size() > before;
    }
    return placed;
}

} // namespace nonet::NONET_WIDTH
