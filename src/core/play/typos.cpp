#include "core/play/typos.h"

#include "engine/engine.h"

#include <algorithm>

namespace nonet {
namespace {

// Hundreds of repairs are tried, and a published puzzle needs far fewer guesses than this.
constexpr std::int64_t kGuessesPerRepair = 20'000;

Solvability solvabilityOf(const Puzzle& puzzle, const Cancel& cancel)
{
    return engine::solve(puzzle, {.guessLimit = kGuessesPerRepair, .cancel = cancel}).solvability();
}

Puzzle withGiven(const Puzzle& puzzle, Cell cell, Digit digit)
{
    Grid givens = puzzle.givens();
    givens.set(cell, digit);
    return puzzle.withGivens(givens);
}

void addRepairsOfGiven(const Puzzle& puzzle, Cell cell, const Cancel& cancel, std::vector<Repair>& repairs)
{
    const Geometry& geometry = puzzle.geometry();
    const Puzzle without = withGiven(puzzle, cell, 0);
    const Solvability solvability = solvabilityOf(without, cancel);
    // Every repair of this cell only adds to what is left, so none can help.
    if (solvability == Solvability::None) {
        return;
    }
    for (const Digit digit : geometry.allDigits().without(puzzle.givens()[cell])) {
        if (solvabilityOf(withGiven(without, cell, digit), cancel) == Solvability::One) {
            repairs.push_back({Repair::Type::OtherDigit, cell, digit});
        }
    }
    const CellSet beside = geometry.neighbours({cell}) & geometry.cellsOf(geometry.houseOf(cell, HouseKind::Row));
    for (const Cell next : beside - puzzle.givens().filledCells()) {
        if (solvabilityOf(withGiven(without, next, puzzle.givens()[cell]), cancel) == Solvability::One) {
            repairs.push_back({Repair::Type::Moved, cell, next});
        }
    }
    if (solvability == Solvability::One) {
        repairs.push_back({Repair::Type::Removed, cell});
    }
}

std::vector<Repair> repairsOfSums(const Puzzle& puzzle, int surplus, const Cancel& cancel)
{
    std::vector<Repair> repairs;
    for (std::size_t index = 0; index < puzzle.ruleset().rules.size() && !cancel.requested(); ++index) {
        Ruleset ruleset = puzzle.ruleset();
        auto* cage = std::get_if<Cage>(&ruleset.rules[index]);
        if (cage == nullptr) {
            continue;
        }
        cage->sum -= surplus;
        if (cage->sum > 0 && solvabilityOf(Puzzle(ruleset, puzzle.givens()), cancel) == Solvability::One) {
            repairs.push_back({Repair::Type::OtherSum, cage->cells.first(), cage->sum});
        }
    }
    return repairs;
}

/// Lower is likelier: fingers slip to the next key, and setters like symmetric patterns.
int unlikeliness(const Puzzle& puzzle, const Repair& repair)
{
    constexpr int kKeypadWidth = 3;
    const CellSet gaps = mirrorGaps(puzzle);
    if (repair.type == Repair::Type::OtherDigit) {
        const int distance = std::abs(repair.value - puzzle.givens()[repair.cell]);
        return distance == 1 || distance == kKeypadWidth ? 1 : 2;
    }
    const bool restoresSymmetry = gaps.contains(puzzle.geometry().mirrorOf(repair.cell)) &&
                                  (repair.type == Repair::Type::Removed || gaps.contains(repair.value));
    if (restoresSymmetry) {
        return 0;
    }
    return repair.type == Repair::Type::Moved ? 3 : 4;
}

} // namespace

std::vector<Repair> findRepairs(const Puzzle& puzzle, const Cancel& cancel)
{
    if (const int surplus = cageSurplus(puzzle); surplus != 0) {
        return repairsOfSums(puzzle, surplus, cancel);
    }
    std::vector<Repair> repairs;
    for (const Cell cell : puzzle.givens().filledCells()) {
        if (!cancel.requested()) {
            addRepairsOfGiven(puzzle, cell, cancel, repairs);
        }
    }
    std::ranges::stable_sort(repairs, {}, [&](const Repair& repair) { return unlikeliness(puzzle, repair); });
    return repairs;
}

CellSet mirrorGaps(const Puzzle& puzzle)
{
    constexpr int kGivensPerGap = 8;
    const Geometry& geometry = puzzle.geometry();
    const CellSet givens = puzzle.givens().filledCells();
    const CellSet gaps =
        filtered(geometry.allCells() - givens, [&](Cell cell) { return givens.contains(geometry.mirrorOf(cell)); });
    return gaps.size() * kGivensPerGap <= givens.size() ? gaps : CellSet();
}

int cageSurplus(const Puzzle& puzzle)
{
    const Geometry& geometry = puzzle.geometry();
    const std::vector<Cage>& cages = puzzle.cages();
    const int regions = geometry.houses(HouseKind::Region).size();
    return cellsOf(cages) == geometry.allCells() ? totalOf(cages) - regions * geometry.houseSum() : 0;
}

} // namespace nonet
