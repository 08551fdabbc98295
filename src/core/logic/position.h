#pragma once

#include "core/logic/step.h"
#include "core/model/cancel.h"
#include "core/model/candidate_grid.h"

namespace nonet::NONET_WIDTH {

/// Whether the techniques may rely on the puzzle having only one solution.
enum class Uniqueness { Unknown, Assumed };

/// What the techniques look at: the candidates, and never the solution.
class Position : public CandidateGrid {
public:
    Position(const Puzzle& puzzle, Uniqueness uniqueness) : Position(puzzle, puzzle.givens(), uniqueness) {}
    Position(const Puzzle& puzzle, const Grid& digits, Uniqueness uniqueness)
        : CandidateGrid(puzzle, digits), uniqueness_(uniqueness)
    {}

    bool assumesUniqueness() const { return uniqueness_ == Uniqueness::Assumed; }

    static constexpr int kMostCounted = 3;
    /// The open cells with exactly this many candidates.
    CellSet cellsWithCount(int count) const;
    CellSet bivalueCells() const { return cellsWithCount(2); }
    /// The cells that are the digit's only place in one of these houses.
    CellSet lonePlaces(Digit digit, HouseSet houses) const;
    /// The houses by how many places they have for a digit.
    struct HouseCounts {
        HouseSet withOne;
        HouseSet withTwo;
        HouseSet withSeveral;
    };
    HouseCounts housesByPlaces(Digit digit) const;
    bool isLastOpenCellOfAHouse(Cell cell) const;
    /// Its digit, or else its candidates.
    DigitSet optionsOf(Cell cell) const
    {
        return digits()[cell] != 0 ? DigitSet::of(digits()[cell]) : candidates(cell);
    }
    /// The places of a digit that see all of these cells.
    CellSet placesSeeing(Digit digit, CellSet cells) const { return places(digit) & puzzle().commonPeers(cells); }
    /// Those of these cells in which all of these digits are candidates.
    CellSet placesOfAll(DigitSet digits, CellSet cells) const
    {
        for (const Digit digit : digits) {
            cells &= places(digit);
        }
        return cells;
    }
    /// Those of these digits that are still candidates in these cells.
    std::vector<Candidate> candidatesAmong(CellSet cells, DigitSet digits) const;
    /// Whether placing the one takes the other away.
    bool excludes(Candidate placed, Candidate other) const
    {
        return placed.cell == other.cell ? placed.digit != other.digit
                                         : placed.digit == other.digit && peers(placed.cell).contains(other.cell);
    }
    /// A house in which these cells are all the places of the digit.
    std::optional<HouseId> houseConfining(Digit digit, CellSet cells) const;

    void apply(const Step& step);

private:
    Uniqueness uniqueness_;
};

} // namespace nonet::NONET_WIDTH
