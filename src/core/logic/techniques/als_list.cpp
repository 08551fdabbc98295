#include "core/logic/techniques/als_list.h"

#include <algorithm>

namespace nonet::NONET_WIDTH {
namespace {

/// Adds the sets that consist of `als` and further cells of `rest`.
void collectSets(const Position& position, const Als& als, int size, CellSet rest, int mostDigits,
                 std::vector<Als>& sets)
{
    for (; rest.any(); rest = rest.withoutFirst()) {
        const Als larger{als.house, als.cells.with(rest.first()), als.digits | position.candidates(rest.first())};
        const int digits = larger.digits.size();
        if (digits > mostDigits || digits <= size + 1) {
            continue;
        }
        // A set that lies in two houses is listed under the first.
        if (digits == size + 2 && position.geometry().housesHolding(larger.cells).first() == als.house) {
            sets.push_back(larger);
        }
        collectSets(position, larger, size + 1, rest.withoutFirst(), mostDigits, sets);
    }
}

} // namespace

std::vector<ListedAls> almostLockedSets(const Position& position)
{
    // The houses of a large board have thousands of larger sets, which nobody would see.
    constexpr int kMostDigitsOnLargeBoards = 6;
    const int mostDigits = position.geometry().size() > kClassicSize ? kMostDigitsOnLargeBoards : kClassicSize;
    std::vector<Als> sets;
    for (const HouseId house : position.geometry().allHouses()) {
        const CellSet open = position.geometry().cellsOf(house) & position.openCells();
        collectSets(position, {house}, 0, open, std::min(open.size(), mostDigits), sets);
    }
    std::ranges::stable_sort(sets, {}, [](const Als& als) { return als.digits.size(); });
    std::vector<ListedAls> listed;
    listed.reserve(sets.size());
    for (const Als& als : sets) {
        ListedAls& entry = listed.emplace_back(ListedAls{als});
        int seenDigits = 0;
        for (const Digit digit : als.digits) {
            entry.places[digit] = position.places(digit) & als.cells;
            entry.seen[digit] = position.placesSeeing(digit, entry.places[digit]);
            seenDigits += entry.seen[digit].any() ? 1 : 0;
        }
        if (seenDigits < 2) {
            listed.pop_back();
        }
    }
    return listed;
}

} // namespace nonet::NONET_WIDTH
