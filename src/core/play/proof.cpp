#include "core/play/proof.h"

#include <algorithm>
#include <tuple>

namespace nonet {

std::optional<Cell> Proof::nextDoubt(Cell from) const
{
    const CellSet later = filtered(unsure(), [&](Cell cell) { return cell >= from; });
    return unsure().empty() ? std::nullopt : std::optional((later.any() ? later : unsure()).first());
}

const Cage* Proof::cageAt(Cell cell) const
{
    const auto cage = std::ranges::find_if(draft.cages, [&](const Cage& each) { return each.cells.contains(cell); });
    return cage == draft.cages.end() ? nullptr : &*cage;
}

std::pair<int, int> Proof::sumsPossibleAt(Cell cell) const
{
    const Cage* cage = cageAt(cell);
    const int count = cage != nullptr ? cage->cells.size() : 0;
    const int least = count * (count + 1) / 2;
    return {least, count * (draft.size + 1) - least};
}

CellSet Proof::changesFrom(const Proof& other) const
{
    const auto stateOf = [](const Proof& proof, Cell cell) {
        const Cage* cage = proof.cageAt(cell);
        return std::tuple(proof.draft.givens[cell], proof.draft.written[cell], proof.unsure().contains(cell),
                          cage != nullptr ? cage->sum : 0);
    };
    return filtered(draft.board().allCells(), [&](Cell cell) { return stateOf(*this, cell) != stateOf(other, cell); });
}

void Proof::setDigit(Cell cell, Digit digit, bool isPrinted)
{
    draft.givens.set(cell, isPrinted ? digit : 0);
    draft.written.set(cell, isPrinted ? 0 : digit);
    unsureDigits -= CellSet{cell};
}

void Proof::setSum(Cell cell, int sum)
{
    if (const Cage* cage = cageAt(cell)) {
        unsureSums -= cage->cells;
        draft.setCage(cage->cells, sum);
    }
}

void Proof::confirm(Cell cell)
{
    if (unsureSums.contains(cell)) {
        unsureSums -= CellSet{cell};
    } else if (unsureDigits.contains(cell)) {
        unsureDigits -= CellSet{cell};
    } else if (unsureShapes.contains(cell)) {
        unsureShapes = {};
    }
}

} // namespace nonet
