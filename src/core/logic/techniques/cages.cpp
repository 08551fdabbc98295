#include "core/logic/techniques/finders.h"
#include "core/model/sum_filter.h"

#include <algorithm>

namespace nonet::NONET_WIDTH {
namespace {

/// Calls visit(cage, open cells) for each cage with two open cells or more.
template <typename Visit>
void forEachOpenCage(const Position& position, const StepSink& sink, const Visit& visit)
{
    for (const Sum& cage : position.puzzle().constraints().sums) {
        const CellSet open = cage.cells & position.openCells();
        if (cage.isGroup && open.any() && !open.isSingle() && !sink.isDone() && sink.wantsSum(cage.cells)) {
            visit(cage, open);
        }
    }
}

/// Open cells beside a cage that need one of these digit sets: another cage, or one cell with two candidates.
struct Rival {
    CellSet cells;
    std::vector<DigitSet> needs;
};

std::vector<Rival> rivalsIn(const Position& position)
{
    std::vector<Rival> rivals;
    for (const Cell cell : position.bivalueCells() | position.cellsWithCount(3)) {
        Rival& rival = rivals.emplace_back(Rival{{cell}});
        for (const Digit digit : position.candidates(cell)) {
            rival.needs.push_back({digit});
        }
    }
    for (const Cage& cage : position.puzzle().cages()) {
        if (const CellSet open = CellSet(cage.cells) & position.openCells(); open.size() > 1) {
            rivals.push_back({open, fillingsOf(position, cage).combinationList()});
        }
    }
    return rivals;
}

} // namespace

// The last open cell of a cage is what its sum lacks.
void findCageRemainders(const Position& position, StepSink& sink)
{
    for (const Sum& cage : position.puzzle().constraints().sums) {
        if (const CellSet open = cage.cells & position.openCells(); cage.isGroup && open.isSingle()) {
            const int digit = openPartOf(cage, position).total;
            if (digit >= 1 && digit <= kMaxDigits && position.has({open.first(), digit})) {
                sink.place({open.first(), digit}, CageEvidence{cage, {DigitSet{digit}}});
            }
        }
    }
}

// Only one set of digits makes the sum, whatever the candidates are.
void findUniqueCombinations(const Position& position, StepSink& sink)
{
    forEachOpenCage(position, sink, [&](const Sum& cage, CellSet open) {
        const Fillings all = fillingsByTotal(cage, position.digits(), position.geometry().size());
        if (const DigitSet only = all.certainDigits();
            all.combinations().size() == 1 && !only.containsAll(position.candidatesIn(open))) {
            sink.eliminate(position.candidatesAmong(open, position.geometry().allDigits() - only),
                           CageEvidence{cage, {only}});
        }
    });
}

// A candidate that no way of filling its cage uses is false.
void findCageCombinations(const Position& position, StepSink& sink)
{
    forEachOpenCage(position, sink, [&](const Sum& cage, CellSet) {
        const Fillings fillings = fillingsOf(position, cage);
        if (auto unused = fillings.unusedCandidates(); !unused.empty()) {
            sink.eliminate(std::move(unused), CageEvidence{cage, fillings.combinationList()});
        }
    });
}

// A digit that every filling holds is in the cage, so a cell that sees all of its places there cannot have it.
void findCageLockedDigits(const Position& position, StepSink& sink)
{
    forEachOpenCage(position, sink, [&](const Sum& cage, CellSet open) {
        const Fillings fillings = fillingsOf(position, cage);
        for (const Digit digit : fillings.certainDigits()) {
            if (const CellSet targets = position.placesSeeing(digit, position.places(digit) & open); targets.any()) {
                sink.eliminate(position.candidatesAmong(targets, {digit}),
                               CageEvidence{cage, fillings.combinationList(), digit});
            }
        }
    });
}

// If a house can have a digit only inside one cage, that cage holds it, and holds it in that house.
void findCageRequiredDigits(const Position& position, StepSink& sink)
{
    forEachOpenCage(position, sink, [&](const Sum& cage, CellSet open) {
        for (const HouseId house : position.geometry().housesTouching(open)) {
            for (const Digit digit : position.candidatesIn(open)) {
                const CellSet places = position.places(digit, house);
                if (places.empty() || !open.containsAll(places)) {
                    continue;
                }
                const Fillings fillings = fillingsOf(position, cage, {digit});
                std::vector<Candidate> eliminations = fillings.unusedCandidates();
                std::erase_if(eliminations, [&](Candidate c) { return c.digit == digit && !places.contains(c.cell); });
                for (const Cell outside : (position.places(digit) & open) - places) {
                    eliminations.push_back({outside, digit});
                }
                if (!eliminations.empty()) {
                    sink.eliminate(std::move(eliminations),
                                   CageEvidence{cage, fillings.combinationList(), digit, house});
                }
            }
        }
    });
}

// A combination is false if it takes a digit from every option of a cell or cage that sees all of it.
void findCageConflicts(const Position& position, StepSink& sink)
{
    const std::vector<Rival> rivals = rivalsIn(position);
    forEachOpenCage(position, sink, [&](const Sum& cage, CellSet open) {
        const CellSet seeingAll = position.puzzle().commonPeers(open);
        const Fillings all = fillingsOf(position, cage);
        for (const Rival& rival : rivals) {
            if (!seeingAll.containsAll(rival.cells)) {
                continue;
            }
            std::vector<DigitSet> rejected;
            for (const DigitSet combination : all.combinations()) {
                if (std::ranges::all_of(rival.needs, [&](DigitSet need) { return need.intersects(combination); })) {
                    rejected.push_back(combination);
                }
            }
            if (rejected.empty()) {
                continue;
            }
            const Fillings left = fillingsOf(position, cage, {}, rejected);
            sink.eliminate(left.unusedCandidates(), CageEvidence{.cage = cage,
                                                                 .combinations = left.combinationList(),
                                                                 .rival = rival.cells,
                                                                 .rejected = rejected});
        }
    });
}

} // namespace nonet::NONET_WIDTH
