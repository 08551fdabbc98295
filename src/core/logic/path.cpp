#include "core/logic/path.h"

#include <limits>

namespace nonet {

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

int Tally::count(Level level) const
{
    int total = 0;
    for (const LadderRow& row : ladder()) {
        total += row.level == level ? count(row.technique) : 0;
    }
    return total;
}

Technique Tally::hardest() const
{
    int index = kTechniqueCount - 1;
    while (index > 0 && counts_[index] == 0) {
        --index;
    }
    return static_cast<Technique>(index);
}

Tally reason(Position& position, Technique ceiling, const Cancel& cancel)
{
    Tally tally;
    while (!position.isSolved()) {
        const std::optional<Step> step = findEasiest(position, ceiling, cancel);
        if (!step) {
            break;
        }
        tally.add(step->technique);
        position.apply(*step);
    }
    return tally;
}

} // namespace nonet
