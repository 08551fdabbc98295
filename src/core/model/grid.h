#pragma once

#include "core/model/sets.h"

#include <array>
#include <cstdint>

namespace nonet {

/// A digit or 0 for every cell.
class Grid {
public:
    Digit operator[](Cell cell) const { return digits_[cell]; }
    void set(Cell cell, Digit digit) { digits_[cell] = static_cast<std::uint8_t>(digit); }

    CellSet filledCells() const
    {
        CellSet cells;
        for (Cell cell = 0; cell < kMaxCells; ++cell) {
            if (digits_[cell] != 0) {
                cells.insert(cell);
            }
        }
        return cells;
    }

    CellSet cellsWith(Digit digit, CellSet among) const
    {
        return filtered(among, [&](Cell cell) { return digits_[cell] == digit; });
    }

    DigitSet digitsIn(CellSet cells) const
    {
        DigitSet digits;
        for (const Cell cell : cells) {
            if (digits_[cell] != 0) {
                digits.insert(digits_[cell]);
            }
        }
        return digits;
    }

    int sumIn(CellSet cells) const
    {
        int sum = 0;
        for (const Cell cell : cells) {
            sum += digits_[cell];
        }
        return sum;
    }

    /// This grid, with its empty cells taken from another.
    Grid mergedWith(const Grid& other) const
    {
        Grid merged = *this;
        for (const Cell cell : other.filledCells() - filledCells()) {
            merged.set(cell, other[cell]);
        }
        return merged;
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    std::array<std::uint8_t, kMaxCells> digits_{};
};

/// A set of digits for every cell, such as the player's notes.
using Marks = std::array<DigitSet, kMaxCells>;

inline Marks unionOf(Marks marks, const Marks& more)
{
    for (Cell cell = 0; cell < kMaxCells; ++cell) {
        marks[cell] |= more[cell];
    }
    return marks;
}

} // namespace nonet
