#include "core/model/clashes.h"

namespace nonet {

std::vector<Clash> findClashes(const Puzzle& puzzle, const Grid& digits)
{
    std::vector<Clash> clashes;
    const auto addRepeats = [&](Clash::Rule rule, CellSet group, House house) {
        bool found = false;
        for (const Digit digit : digits.digitsIn(group)) {
            if (const CellSet cells = digits.cellsWith(digit, group); !cells.isSingle()) {
                clashes.push_back({rule, cells, digit, house});
                found = true;
            }
        }
        return found;
    };
    for (const House house : puzzle.geometry().allHouses()) {
        addRepeats(Clash::Rule::RepeatInHouse, puzzle.geometry().cellsOf(house), house);
    }
    for (const Cage& cage : puzzle.cages()) {
        if (!addRepeats(Clash::Rule::RepeatInCage, cage.cells, 0) && openCombinations(puzzle, cage, digits).empty()) {
            const CellSet filled = cage.cells & digits.filledCells();
            clashes.push_back({Clash::Rule::CageSum, filled.any() ? filled : cage.cells});
        }
    }
    return clashes;
}

CellSet clashingCells(const Puzzle& puzzle, const Grid& digits)
{
    CellSet cells;
    for (const Clash& clash : findClashes(puzzle, digits)) {
        cells |= clash.cells;
    }
    return cells;
}

std::vector<DigitSet> openCombinations(const Puzzle& puzzle, const Cage& cage, const Grid& digits)
{
    return combinationsWithin(puzzle.geometry().allDigits() - digits.digitsIn(cage.cells),
                              digits.cellsWith(0, cage.cells).size(), cage.sum - digits.sumIn(cage.cells));
}

} // namespace nonet
