#pragma once

#include "core/play/draft.h"

namespace nonet {

/// A puzzle as it was read from a picture, while the player compares the two.
struct Proof {
    /// What typing in a cell gives.
    enum class Field { Printed, Written, Sum };

    Draft draft;
    CellSet unsureDigits;
    CellSet unsureSums;   ///< The first cell of each such cage.
    CellSet unsureShapes; ///< Cells that may belong to another cage or region.

    CellSet unsure() const { return unsureDigits | unsureSums | unsureShapes; }
    /// The first doubt from this cell on, or else before it.
    std::optional<Cell> nextDoubt(Cell from) const;
    Digit digitAt(Cell cell) const { return draft.givens[cell] + draft.written[cell]; }
    /// Null for a cell in none.
    const Cage* cageAt(Cell cell) const;
    /// The least and the most that the cage around a cell can hold.
    std::pair<int, int> sumsPossibleAt(Cell cell) const;

    CellSet changesFrom(const Proof& other) const;

    /// Each of these settles the doubt about what it sets. 0 empties a cell.
    void setDigit(Cell cell, Digit digit, bool isPrinted);
    void setSum(Cell cell, int sum);
    /// Agrees with what is asked at a cell: the sum first, then the digit, then all the outlines at once.
    void confirm(Cell cell);

    friend bool operator==(const Proof&, const Proof&) = default;
};

} // namespace nonet
