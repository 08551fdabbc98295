#include "core/scan/scan.h"

#include "core/scan/givens.h"
#include "core/scan/odds.h"

#include <algorithm>
#include <functional>

namespace nonet {
namespace {

/// How far the rules may overrule the eye: to a reading that looks some 60,000 times less likely.
constexpr double kMostRepair = 11;
/// Another way to tell the hands apart has to work nearly as it stands.
constexpr double kMostRepairOfSplit = 2;

/// A digit that is wrong on paper must stay wrong. So the solution only tips a close call, and then says so.
void readEntry(Scan& scan, Cell cell, Ink ink, Digit solution)
{
    constexpr double kTip = 5;
    constexpr double kSure = 0.8;
    constexpr double kSureOfMistake = 0.97;
    const Digit seen = ink.likeliest();
    const double chance = ink.chances[seen];
    if (solution != 0 && seen != 0) {
        ink.chances[solution] *= kTip;
    }
    const Digit digit = ink.likeliest();
    scan.entries.set(cell, digit);
    const bool isVouchedFor = digit != 0 && digit == solution && ink.chances[0] < 1 - kSure;
    const bool isMistake = digit != 0 && solution != 0 && digit != solution;
    if (digit != seen || (!isVouchedFor && chance < (isMistake ? kSureOfMistake : kSure))) {
        scan.unsureDigits.insert(cell);
    }
}

/// Colourful print leaves no givens, which only a killer can do without.
bool hasEnoughClues(const Puzzle& puzzle)
{
    return !puzzle.cages().empty() || puzzle.givens().filledCells().size() >= puzzle.size();
}

/// Whether these digits can be a player's. A highlight would be on one digit.
bool couldBeEntries(const Grid& digits, const CellSet& cells)
{
    DigitSet values;
    for (const Cell cell : cells) {
        values.insert(digits[cell]);
    }
    return values.size() > 2;
}

/// The first way to tell the hands apart that gives one solution. But entries must not stand in for a rule that is not
/// read.
Choice chooseAmong(const std::vector<Inks>& ways, const std::function<Choice(const Inks&, double mostCost)>& choose)
{
    std::optional<Choice> open;
    Choice choice;
    for (const Inks& inks : ways) {
        choice = choose(inks, &inks == &ways.back() ? kMostRepair : kMostRepairOfSplit);
        if (choice.solution) {
            break;
        }
        if (!open && choice.scan.solvability == Solvability::Several && hasEnoughClues(choice.scan.puzzle)) {
            open = choice;
        }
    }
    if (open) {
        const Grid& givens = choice.scan.puzzle.givens();
        const CellSet disputed = givens.filledCells() - open->scan.puzzle.givens().filledCells();
        if (couldBeEntries(givens, disputed)) {
            return *open;
        }
        choice.scan.unsureDigits |= disputed;
    }
    return choice;
}

} // namespace

bool looksLikeSudoku(const photo::SeenGrid& grid)
{
    int fitting = 0;
    int tooHigh = 0;
    for (const photo::SeenCell& cell : grid.cells) {
        for (Digit digit = 1; digit <= photo::kMostDigits; ++digit) {
            (digit <= grid.size ? fitting : tooHigh) += cell.printed[digit] + cell.written[digit] > 0.7F ? 1 : 0;
        }
    }
    return tooHigh <= 1 && (fitting >= grid.size - 1 || !cagesOf(grid).cages.empty());
}

Scan interpret(const photo::SeenGrid& grid, const Cancel& cancel)
{
    const SeenRegions regions = regionsOf(grid);
    const SeenCages cages = cagesOf(grid);
    const std::vector<Inks> ways = waysToTellHands(grid);
    Choice choice = chooseAmong(ways, [&](const Inks& inks, double mostCost) {
        return chooseGivens(grid, inks, regions.regions, cages.cages, mostCost, cancel);
    });
    Scan scan = choice.scan;
    for (const Cell cell : scan.puzzle.geometry().allCells() - scan.puzzle.givens().filledCells()) {
        readEntry(scan, cell, ways.back()[cell], choice.solution.value_or(Grid())[cell]);
    }
    scan.unsureShapes = cages.unsure | (choice.solution ? CellSet() : regions.unsure);
    return scan;
}

double prominence(const Scan& scan, const photo::Corners& corners, int width, int height)
{
    const auto& [a, b, c, d] = corners;
    const double area = std::abs((c.x - a.x) * (d.y - b.y) - (c.y - a.y) * (d.x - b.x)) / 2;
    const double offCentre = std::hypot((a.x + c.x) / 2.0 / width - 0.5, (a.y + c.y) / 2.0 / height - 0.5);
    const bool isSolution = scan.puzzle.givens().filledCells().size() > scan.puzzle.geometry().cellCount() * 9 / 10;
    return std::log(area + 1) - offCentre - (isSolution ? 4 : 0) - (scan.solvability == Solvability::None ? 0.5 : 0) -
           0.05 * scan.unsure().size();
}

} // namespace nonet
