#include "core/play/mistake.h"

#include "core/logic/scope.h"

#include "core/model/random.h"
#include "core/play/diagnosis.h"
#include "core/play/refutation.h"

#include <algorithm>

namespace nonet {
namespace {

constexpr int kSuspectCount = 3;
// The lengths of arguments, in sentences. A longer one than this helps less than "it is wrong" does.
constexpr int kLongestRefutation = 8;
constexpr int kLengthOfAPattern = 3;

/// Hides the cell among others that could just as well be at fault.
Mistake amongLookalikes(Mistake mistake, const Geometry& geometry, CellSet lookalikes)
{
    const auto company = [&](HouseId house) { return (geometry.cellsOf(house) & lookalikes).size(); };
    mistake.house = geometry.houseOf(mistake.cell, HouseKind::Region);
    for (const HouseId house : geometry.housesOf(mistake.cell)) {
        if (company(mistake.house) < kSuspectCount && company(house) > company(mistake.house) &&
            (mistake.type == Mistake::Type::WrongDigit || mistake.type == Mistake::Type::MissingNote)) {
            mistake.house = house;
        }
    }
    Random random(static_cast<std::uint64_t>(mistake.cell * kClassicSize + mistake.digit));
    mistake.suspects = {mistake.cell};
    while (mistake.suspects.size() < std::min(kSuspectCount, company(mistake.house))) {
        mistake.suspects.insert(random.pick((geometry.cellsOf(mistake.house) & lookalikes) - mistake.suspects));
    }
    return mistake;
}

CellSet wrongCellsOf(const Situation& situation)
{
    return differingCells(situation.progress.entries, situation.solution);
}

Mistake wrongDigitAt(const Situation& situation, Cell cell)
{
    const Progress& progress = situation.progress;
    return amongLookalikes({Mistake::Type::WrongDigit, cell, progress.entries[cell], wrongCellsOf(situation).size()},
                           progress.puzzle.geometry(), progress.entries.filledCells());
}

std::optional<Mistake> findStruckTruth(const Situation& situation, CellSet open)
{
    const Puzzle& puzzle = situation.progress.puzzle;
    std::vector<Strike> wrong = situation.progress.strikes;
    std::erase_if(wrong, [&](const Strike& strike) {
        const CellSet cells = puzzle.cageAt(strike.cage)->cells;
        return !cells.intersects(open) || strike.digits != situation.solution.digitsIn(cells);
    });
    if (wrong.empty()) {
        return std::nullopt;
    }
    const Cell cell = (puzzle.cageAt(wrong.front().cage)->cells & open).first();
    return amongLookalikes({.type = Mistake::Type::StruckCombination,
                            .cell = cell,
                            .count = static_cast<int>(wrong.size()),
                            .strike = wrong.front()},
                           puzzle.geometry(), {cell});
}

struct Refutation {
    int length = kLongestRefutation + 1;
    std::optional<Clash> clash;
    std::optional<Step> step;
};

/// `others` hold wrong digits too. The player sees them filled, so an argument must not need them empty.
Refutation refutationOf(const Position& position, Candidate wrong, CellSet others)
{
    Grid digits = position.digits();
    digits.set(wrong.cell, wrong.digit);
    if (const std::vector<Clash> clashes = findClashes(position.puzzle(), digits); !clashes.empty()) {
        return {0, clashes.front()};
    }
    Refutation best;
    const auto offer = [&](int length, Step step) {
        const Marks scope = scopeOf(position, step);
        const auto isNeeded = [&](Cell cell) { return scope[cell].intersects(position.candidates(cell)); };
        if (length < best.length && filtered(others, isNeeded).empty()) {

            best = {length, std::nullopt, std::move(step)};
        }
    };
    for (const Step& step : patternsAgainst(position, wrong, ceilingOf(Level::Hard))) {
        offer(kLengthOfAPattern + static_cast<int>(levelOf(step.technique)) - 1, step);
    }
    for (const Step& step : netsAgainst(position, wrong)) {
        offer(static_cast<int>(std::get<NetEvidence>(step.evidence).inferences.size()), step);
    }
    return best;
}

} // namespace

std::optional<Mistake> findMistake(const Situation& situation, const NoteReading& reading)
{
    if (const CellSet wrong = wrongCellsOf(situation); wrong.any()) {
        return wrongDigitAt(situation, wrong.first());
    }
    const Position& position = reading.position;
    if (std::optional<Mistake> struck = findStruckTruth(situation, position.openCells())) {
        return struck;
    }
    const CellSet lacking = filtered(position.openCells(), [&](Cell cell) {
        return !position.has({cell, situation.solution[cell]});
    });
    if (lacking.empty()) {
        return std::nullopt;
    }
    const Candidate truth{lacking.first(), situation.solution[lacking.first()]};
    const bool byMarks = reading.grounds.of(truth).type == Ground::Type::RegionMarks;
    Mistake mistake{byMarks ? Mistake::Type::MissingMark : Mistake::Type::MissingNote, truth.cell, truth.digit,
                    lacking.size()};
    mistake.missing = {truth.digit};
    if (const std::optional<Marks>& retracted = situation.progress.retracted;
        retracted && !(*retracted)[truth.cell].contains(truth.digit)) {
        mistake.missing |= reading.expected[truth.cell] - position.candidates(truth.cell) - (*retracted)[truth.cell];
    }
    return amongLookalikes(mistake, position.geometry(), byMarks ? position.openCells() : reading.lists());
}

Situation soundPartOf(Situation situation)
{
    Progress& progress = situation.progress;
    if (wrongCellsOf(situation).any() || progress.digits() == situation.solution) {
        progress = {progress.puzzle};
    } else if (findMistake(situation)) {
        progress = {progress.puzzle, progress.entries};
    }
    return situation;
}

Position withoutWrongDigits(const Situation& situation)
{
    Grid digits = situation.progress.digits();
    for (const Cell cell : wrongCellsOf(situation)) {
        digits.set(cell, 0);
    }
    return {situation.progress.puzzle, digits, Uniqueness::Unknown};
}

Mistake plainestWrongDigit(const Situation& situation)
{
    const Position position = withoutWrongDigits(situation);
    const CellSet wrong = wrongCellsOf(situation);
    Cell plainest = wrong.first();
    Refutation shortest;
    for (const Cell cell : wrong) {
        Refutation refutation = refutationOf(position, {cell, situation.progress.entries[cell]}, wrong.without(cell));
        if (refutation.length < shortest.length) {
            plainest = cell;
            shortest = std::move(refutation);
        }
    }
    Mistake mistake = wrongDigitAt(situation, plainest);
    mistake.clash = shortest.clash;
    mistake.refutation = std::move(shortest.step);
    return mistake;
}

} // namespace nonet
