#include "core/model/candidate_grid.h"

#include <utility>

namespace nonet::NONET_WIDTH {

CandidateGrid::CandidateGrid(Puzzle puzzle, const Grid& digits)
    : puzzle_(std::move(puzzle)), geometry_(&puzzle_.geometry()), digits_(digits),
      open_(geometry().allCells() - digits.filledCells())
{
    assert(geometry().allCells().containsAll(digits.filledCells()));
    for (const Digit digit : geometry().allDigits()) {
        cellsOf_[digit - 1] = open_;
    }
    for (const Cell cell : geometry().allCells() - open_) {
        cellsOf_[digits[cell] - 1] -= peers(cell);
    }
    for (const Digit digit : geometry().allDigits()) {
        for (const Cell cell : places(digit)) {
            digitsOf_[cell].insert(digit);
        }
    }
}

DigitSet CandidateGrid::candidatesIn(CellSet cells) const
{
    DigitSet all;
    for (const Cell cell : cells) {
        all |= digitsOf_[cell];
    }
    return all;
}

void CandidateGrid::place(Candidate candidate)
{
    const auto [cell, digit] = candidate;
    assert(open_.contains(cell) && geometry().allDigits().contains(digit));
    for (const Digit other : digitsOf_[cell]) {
        cellsOf_[other - 1].erase(cell);
    }
    digitsOf_[cell] = {};
    for (const Cell peer : places(digit) & peers(cell)) {
        digitsOf_[peer].erase(digit);
    }
    cellsOf_[digit - 1] -= peers(cell);
    digits_.set(cell, digit);
    open_.erase(cell);
}

void CandidateGrid::eliminate(Candidate candidate)
{
    assert(geometry().allCells().contains(candidate.cell) && geometry().allDigits().contains(candidate.digit));
    digitsOf_[candidate.cell].erase(candidate.digit);
    cellsOf_[candidate.digit - 1].erase(candidate.cell);
}

void CandidateGrid::restrictTo(const Marks& marks)
{
    for (const Cell cell : open_) {
        for (const Digit digit : digitsOf_[cell] - marks[cell]) {
            eliminate({cell, digit});
        }
    }
}

} // namespace nonet::NONET_WIDTH
