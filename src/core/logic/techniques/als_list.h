#pragma once

#include "core/logic/position.h"

#include <vector>

namespace nonet::NONET_WIDTH {

/// An almost locked set, with what the searches keep asking about it.
struct ListedAls : Als {
    std::array<CellSet, kMaxDigits + 1> places{}; ///< Of each digit within the set.
    std::array<CellSet, kMaxDigits + 1> seen{};   ///< The other places of each digit that see all of those.

    /// Whether this set and another cannot both hold the digit.
    bool excludes(const ListedAls& other, Digit digit) const { return seen[digit].containsAll(other.places[digit]); }
};

/// Every almost locked set, smallest first. Sets whose digits no outside cell sees are left out.
std::vector<ListedAls> almostLockedSets(const Position& position);

/// For each digit and cell, the sets whose first place of that digit is there.
class AlsIndex {
public:
    explicit AlsIndex(const Position& position) : sets_(almostLockedSets(position))
    {
        for (int index = 0; index < size(); ++index) {
            for (const Digit digit : sets_[index].digits) {
                if (sets_[index].seen[digit].any()) {
                    starting_[digit][sets_[index].places[digit].first()].push_back(index);
                }
            }
        }
    }

    int size() const { return static_cast<int>(sets_.size()); }
    const ListedAls& operator[](int index) const { return sets_[index]; }

    /// Calls visit(index) for each set that has the digit only within these cells.
    template <typename Visit>
    void forEachWithin(Digit digit, CellSet cells, const Visit& visit) const
    {
        for (const Cell cell : cells) {
            for (const int index : starting_[digit][cell]) {
                if (cells.containsAll(sets_[index].places[digit])) {
                    visit(index);
                }
            }
        }
    }

private:
    std::vector<ListedAls> sets_;
    std::array<std::array<std::vector<int>, kMaxCells>, kMaxDigits + 1> starting_;
};

} // namespace nonet::NONET_WIDTH
