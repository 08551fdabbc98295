#include "core/play/hint.h"

#include "core/logic/path.h"
#include "core/model/random.h"
#include "core/play/planner.h"

#include <algorithm>

namespace nonet {
namespace {

constexpr int kSuspectCount = 3;

/// Hides the cell among others that could just as well be at fault.
Mistake amongLookalikes(Mistake mistake, const Geometry& geometry, CellSet lookalikes)
{
    const auto company = [&](House house) { return (geometry.cellsOf(house) & lookalikes).size(); };
    mistake.house = geometry.houseOf(mistake.cell, HouseKind::Region);
    for (const House house : geometry.housesOf(mistake.cell)) {
        if (company(mistake.house) < kSuspectCount && company(house) > company(mistake.house)) {
            mistake.house = house;
        }
    }
    Random random(static_cast<std::uint64_t>(mistake.cell * kMaxSize + mistake.digit));
    mistake.suspects = {mistake.cell};
    while (mistake.suspects.size() < std::min(kSuspectCount, company(mistake.house))) {
        mistake.suspects.insert(random.pick((geometry.cellsOf(mistake.house) & lookalikes) - mistake.suspects));
    }
    return mistake;
}

/// How hard a placement is to see; lower is easier.
int effortToSee(const Step& step, const Position& position, const CandidateGrid& byDigitsAlone, bool fullNotes)
{
    constexpr int kTier = 100;
    const auto [cell, digit] = step.placements.front();
    const Geometry& geometry = position.geometry();
    if (step.technique == Technique::FullHouse) {
        return 0;
    }
    if (step.technique == Technique::CageRemainder) {
        return kTier;
    }
    // Without notes, a single that rests on an earlier elimination cannot be read off the board.
    const int unseen = fullNotes ? 0 : 10 * kTier;
    if (step.technique == Technique::NakedSingle) {
        int fewestOpen = kMaxSize;
        for (const House house : geometry.housesOf(cell)) {
            fewestOpen = std::min(fewestOpen, (geometry.cellsOf(house) & position.openCells()).size());
        }
        return (fullNotes ? 1 : 4) * kTier + fewestOpen + (byDigitsAlone.candidates(cell).isSingle() ? 0 : unseen);
    }
    const House house = std::get<SingleEvidence>(step.evidence).house.value_or(0);
    return (geometry.kindOf(house) == HouseKind::Region ? 2 : 3) * kTier +
           (geometry.cellsOf(house) & position.openCells()).size() +
           (byDigitsAlone.places(digit, house).isSingle() ? 0 : unseen);
}

std::optional<Step> easiestSingleToSee(const Position& position, bool fullNotes)
{
    const CandidateGrid byDigitsAlone(position.puzzle(), position.digits());
    std::optional<Step> best;
    int bestEffort = 0;
    for (const Technique technique : kSingles) {
        for (Step& step : findAll(position, technique)) {
            if (const int effort = effortToSee(step, position, byDigitsAlone, fullNotes);
                !best || effort < bestEffort) {
                best = std::move(step);
                bestEffort = effort;
            }
        }
    }
    return best;
}

} // namespace

std::optional<Mistake> findMistake(const Progress& progress, const Grid& solution)
{
    const Geometry& geometry = progress.puzzle.geometry();
    const CellSet entered = progress.entries.filledCells();
    for (const Cell cell : entered) {
        if (progress.entries[cell] != solution[cell]) {
            return amongLookalikes({Mistake::Type::WrongDigit, cell, progress.entries[cell]}, geometry, entered);
        }
    }
    const Position position = progress.position(Uniqueness::Unknown);
    for (const Cell cell : position.openCells()) {
        if (!position.has({cell, solution[cell]})) {
            return amongLookalikes({Mistake::Type::MissingNote, cell, solution[cell]}, geometry, position.openCells());
        }
    }
    return std::nullopt;
}

std::optional<Hint> findHint(const Progress& progress, const Grid& solution, Uniqueness uniqueness,
                             const Cancel& cancel)
{
    const Position position = progress.position(uniqueness);
    if (const auto mistake = findMistake(progress, solution)) {
        return Hint{position, *mistake};
    }
    if (position.isSolved()) {
        return std::nullopt;
    }
    std::optional<Step> step = easiestSingleToSee(position, progress.keepsFullNotes());
    if (!step) {
        step = firstStepTowardsAPlacement(position);
    }
    return Hint{position, step ? std::move(*step) : nextStep(position, oracleOf(solution), cancel)};
}

} // namespace nonet
