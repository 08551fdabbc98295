#include "core/logic/techniques/finders.h"

namespace nonet {
namespace {

/// Whether swapping two digits between the diagonals of a rectangle leaves every house and every cage as it was.
bool swapKeepsTheRules(const Puzzle& puzzle, CellSet diagonal, CellSet otherDiagonal)
{
    const auto balances = [&](CellSet group) {
        return (group & diagonal).isSingle() && (group & otherDiagonal).isSingle();
    };
    const Geometry& geometry = puzzle.geometry();
    for (const Cell corner : diagonal | otherDiagonal) {
        const Cage* cage = puzzle.cageAt(corner);
        if (!balances(geometry.cellsOf(geometry.houseOf(corner, HouseKind::Region))) ||
            (cage != nullptr && !balances(cage->cells))) {
            return false;
        }
    }
    return true;
}

} // namespace

// If four corners held only two digits, swapping them would give a second solution. With three corners down to
// those two, the fourth must be something else.
void findUniqueRectangles1(const Position& position, StepSink& sink)
{
    const Geometry& geometry = position.geometry();
    const CellSet bivalue = position.bivalueCells();
    for (const Cell elbow : bivalue) {
        const DigitSet digits = position.candidates(elbow);
        const CellSet twins =
            (bivalue & position.places(digits.first()) & position.places(digits.last())).without(elbow);
        for (const Cell inRow : twins& geometry.cellsOf(geometry.houseOf(elbow, HouseKind::Row))) {
            for (const Cell inColumn : twins& geometry.cellsOf(geometry.houseOf(elbow, HouseKind::Column))) {
                const Cell fourth = geometry.cellAt(geometry.rowOf(inColumn), geometry.columnOf(inRow));
                if (swapKeepsTheRules(position.puzzle(), {elbow, fourth}, {inRow, inColumn})) {
                    sink.eliminate(position.candidatesAmong({fourth}, digits),
                                   RectangleEvidence{{elbow, inRow, inColumn, fourth}, digits});
                }
            }
        }
    }
}

} // namespace nonet
