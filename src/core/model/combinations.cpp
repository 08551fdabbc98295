#include "core/model/combinations.h"

#include <mutex>
#include <span>

namespace nonet {
namespace {

/// By count, then by sum.
using CombinationTable = std::vector<std::vector<std::vector<DigitSet>>>;

CombinationTable makeCombinationTable(int size)
{
    const DigitSet all = DigitSet::lowest(size);
    CombinationTable table(size + 1, CombinationTable::value_type(sumOf(all) + 1));
    for (std::uint32_t bits = 0; bits <= all.bits(); ++bits) {
        const DigitSet digits = DigitSet::fromBits(bits);
        table[digits.size()][sumOf(digits)].push_back(digits);
    }
    for (auto& ofOneCount : table) {
        for (auto& combinations : ofOneCount) {
            std::ranges::sort(combinations, [](DigitSet a, DigitSet b) { return (a - b).first() < (b - a).first(); });
        }
    }
    return table;
}

} // namespace

std::span<const DigitSet> combinationsOf(int size, int count, int sum)
{
    assert(size > 0 && size <= kWide.digits);
    // A whole house is asked for far more often than a cage, and need not wait for the table of a large board.
    static constexpr auto kWholeHouses = [] {
        std::array<DigitSet, kWide.digits + 1> all{};
        for (int digits = 1; digits <= kWide.digits; ++digits) {
            all[digits] = DigitSet::lowest(digits);
        }
        return all;
    }();
    if (count == size && sum == sumOf(kWholeHouses[size])) {
        return {&kWholeHouses[size], 1};
    }
    static std::array<std::once_flag, kWide.digits + 1> made;
    static std::array<CombinationTable, kWide.digits + 1> tables;
    std::call_once(made[size], [size] { tables[size] = makeCombinationTable(size); });
    const CombinationTable& table = tables[size];
    if (count < 0 || count > size || sum < 0 || sum >= std::ssize(table[count])) {
        return {};
    }
    return table[count][sum];
}

} // namespace nonet
