#pragma once

#include "core/model/puzzle.h"

namespace nonet::NONET_WIDTH {

/// Placed digits and candidates, by cell and by digit. Only place() and eliminate() change them.
class CandidateGrid {
public:
    /// Starts from the candidates that these digits (givens included) leave among their peers.
    CandidateGrid(Puzzle puzzle, const Grid& digits);

    const Puzzle& puzzle() const { return puzzle_; }
    const Geometry& geometry() const { return *geometry_; }
    CellSet peers(Cell cell) const { return puzzle_.peers(cell); }

    const Grid& digits() const { return digits_; }
    CellSet openCells() const { return open_; }
    bool isSolved() const { return open_.empty(); }

    const Marks& marks() const { return digitsOf_; }
    DigitSet candidates(Cell cell) const { return digitsOf_[cell]; }
    DigitSet candidatesIn(CellSet cells) const;
    bool has(Candidate candidate) const { return digitsOf_[candidate.cell].contains(candidate.digit); }
    CellSet places(Digit digit) const { return cellsOf_[digit - 1]; }
    CellSet places(Digit digit, HouseId house) const { return places(digit) & geometry().cellsOf(house); }

    /// Also removes the digit from the cell's peers.
    void place(Candidate candidate);
    void eliminate(Candidate candidate);
    /// Eliminates every candidate that these marks lack.
    void restrictTo(const Marks& marks);

private:
    Puzzle puzzle_;
    const Geometry* geometry_; ///< The puzzle's, two steps nearer for the finders' inner loops.
    Grid digits_;
    CellSet open_;
    Marks digitsOf_{};
    std::array<CellSet, kMaxDigits> cellsOf_{};
};

} // namespace nonet::NONET_WIDTH
