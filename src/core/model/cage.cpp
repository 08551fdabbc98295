#include "core/model/cage.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace nonet {
namespace {

constexpr int kLargestSum = sumOf(DigitSet::lowest(kMaxSize));

using CombinationTable = std::array<std::array<std::vector<DigitSet>, kLargestSum + 1>, kMaxSize + 1>;

CombinationTable makeCombinationTable()
{
    CombinationTable table;
    for (std::uint32_t bits = 0; bits <= DigitSet::lowest(kMaxSize).bits(); ++bits) {
        const DigitSet digits = DigitSet::fromBits(bits);
        table[digits.size()][sumOf(digits)].push_back(digits);
    }
    for (auto& ofOneSize : table) {
        for (auto& combinations : ofOneSize) {
            std::ranges::sort(combinations, [](DigitSet a, DigitSet b) { return (a - b).first() < (b - a).first(); });
        }
    }
    return table;
}

} // namespace

CellSet cellsOf(const std::vector<Cage>& cages)
{
    CellSet cells;
    for (const Cage& cage : cages) {
        cells |= cage.cells;
    }
    return cells;
}

int totalOf(const std::vector<Cage>& cages)
{
    int total = 0;
    for (const Cage& cage : cages) {
        total += cage.sum;
    }
    return total;
}

std::span<const DigitSet> combinationsOf(int count, int sum)
{
    static const CombinationTable table = makeCombinationTable();
    if (count < 0 || count > kMaxSize || sum < 0 || sum > kLargestSum) {
        return {};
    }
    return table[count][sum];
}

std::vector<DigitSet> combinationsWithin(DigitSet digits, int count, int sum)
{
    std::vector<DigitSet> found;
    std::ranges::copy_if(combinationsOf(count, sum), std::back_inserter(found),
                         [&](DigitSet combination) { return digits.containsAll(combination); });
    return found;
}

} // namespace nonet
