#include "core/logic/cage_fillings.h"

#include <algorithm>

namespace nonet {

CageFillings::CageFillings(const Marks& candidates, CellSet open, int sum, DigitSet required,
                           std::span<const DigitSet> excluded)
{
    DigitSet available;
    for (const Cell cell : open) {
        available |= candidates[cell];
        candidates_[cellCount_] = candidates[cell];
        cells_[cellCount_++] = cell;
    }
    for (const DigitSet combination : combinationsOf(cellCount_, sum)) {
        if (available.containsAll(combination) && combination.containsAll(required) &&
            std::ranges::find(excluded, combination) == excluded.end() && fillFrom(0, combination)) {
            combinations_[combinationCount_++] = combination;
        }
    }
}

CageFillings CageFillings::of(const Position& position, const Cage& cage, DigitSet required,
                              std::span<const DigitSet> excluded)
{
    return {position.marks(), cage.cells & position.openCells(), remainingSum(position, cage), required, excluded};
}

bool CageFillings::fillFrom(int index, DigitSet left)
{
    if (index == cellCount_) {
        return true;
    }
    std::uint8_t& known = known_[left.bits()];
    if (known == 0) {
        known = 1;
        for (const Digit digit : left& candidates_[index]) {
            if (fillFrom(index + 1, left.without(digit))) {
                used_[index].insert(digit);
                known = 2;
            }
        }
    }
    return known == 2;
}

DigitSet CageFillings::certainDigits() const
{
    DigitSet certain = combinations_[0];
    for (const DigitSet combination : combinations()) {
        certain &= combination;
    }
    return certain;
}

std::vector<Candidate> CageFillings::unusedCandidates() const
{
    std::vector<Candidate> unused;
    for (int index = 0; index < cellCount_; ++index) {
        for (const Digit digit : candidates_[index] - used_[index]) {
            unused.push_back({cells_[index], digit});
        }
    }
    return unused;
}

} // namespace nonet
