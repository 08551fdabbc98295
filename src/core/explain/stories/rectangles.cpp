#include "core/explain/story.h"

namespace nonet {
namespace {

QString wayOut(const Position& position, const Step& step, const RectangleEvidence& evidence, CellSet roof)
{
    const Geometry& geometry = position.geometry();
    const DigitSet extra = position.candidatesIn(roof) - evidence.digits;
    const CellSet targets = cellsOf(step.eliminations);
    const Noun houses = houseList(geometry, evidence.houses);
    const DigitSet second = evidence.locked != 0 ? evidence.digits.without(evidence.locked) : DigitSet();
    switch (step.technique) {
    case Technique::UniqueRectangle1:
        //: Cells %1, cells %2.
        return fill(Tr::tr("%1 have no other candidate, so %2 must be something else."),
                    cellList(geometry, evidence.corners - roof), cellList(geometry, roof));
    case Technique::UniqueRectangle3:
        //: Cells with “or” %1, digits with “or” %2, cells %3, digits %4, houses %5.
        return fill(Tr::tr("So %1 must be %2. Together with %3, that uses up %4 in %5."), cellChoice(geometry, roof),
                    digitChoice(extra), cellList(geometry, evidence.partners),
                    digitList(extra | position.candidatesIn(evidence.partners)), houses);
    case Technique::UniqueRectangle4:
        return fill(
            //: Houses %1, digit %2, cells with “or” %3, digits %4.
            Tr::tr("In %1, the %2 must be in %3. If the other of the two were %4, the rectangle would be complete."),
            houses, digitName(evidence.locked), cellChoice(geometry, roof), digitList(second));
    case Technique::UniqueRectangle6:
        //: Houses %1, digit %2, cells %3, digits %4.
        return fill(Tr::tr("In %1, the %2 fits only in the corners, so it takes one diagonal. On %3 it would leave "
                           "only the %4 for "
                           "the other two, and complete the rectangle."),
                    houses, digitName(evidence.locked), cellList(geometry, roof), digitList(second));
    case Technique::HiddenRectangle:
        return fill(
            //: Houses %1, digit %2, cells %3, digits %4.
            Tr::tr("In %1, the %2 fits only in the corners. If %3 were %4, both corners next to it would be %2 and the "
                   "opposite one %4, and the rectangle would be complete."),
            houses, digitName(evidence.locked), cellList(geometry, targets), digitList(second));
    default:
        break;
    }
    if (evidence.corners.containsAll(targets)) {
        //: Cells %1.
        return fill(Tr::tr("None of the corners is a given, so %1 must not complete the rectangle."),
                    cellList(geometry, targets));
    }
    return prose({fill(/*: Digits %1, cells with “or” %2. */ Tr::tr("The only way out is the %1 in %2."),
                       digitList(extra), cellChoice(geometry, roof)),
                  seenFromTargets(geometry, roof, step)});
}

} // namespace

Story storyOf(const Position& position, const Step& step, const RectangleEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const CellSet roof =
        filtered(evidence.corners, [&](Cell cell) { return !evidence.digits.containsAll(position.candidates(cell)); });
    const HouseSet rows = geometry.housesTouching(evidence.corners) & geometry.houses(HouseKind::Row);
    Story story;
    //: Digits %1, houses %2.
    story.look = fill(Tr::tr("Look at the digits %1 in %2."), digitList(evidence.digits), houseList(geometry, rows));
    story.lookArea = geometry.cellsOf(rows);
    story.drawing.area = geometry.cellsOf(evidence.houses);
    story.drawing.blockers = evidence.corners - position.openCells();
    story.rest(position, evidence.corners, evidence.digits);
    if (!evidence.corners.containsAll(cellsOf(step.eliminations))) {
        story.rest(position, roof, geometry.allDigits() - evidence.digits, Highlights::Role::Opposite);
        story.rest(position, evidence.partners, geometry.allDigits(), Highlights::Role::Opposite);
    }
    story.showCells(position, evidence.corners | evidence.partners);
    if (evidence.locked != 0) {
        story.showDigit(position, evidence.locked);
    }
    story.pattern = patternQuestion(geometry, evidence.corners | evidence.partners);
    story.argument << fill(/*: Cells %1, digits %2. */ Tr::tr(
                               "If the corners %1 held only %2, you could swap the two digits and get a second "
                               "solution. This puzzle has just one."),
                           cellList(geometry, evidence.corners), digitList(evidence.digits))
                   << wayOut(position, step, evidence, roof);
    return story;
}

Story storyOf(const Position& position, const Step& step, const BugEvidence& /*evidence*/)
{
    const Geometry& geometry = position.geometry();
    const auto [cell, digit] = step.placements.front();
    const HouseId row = geometry.houseOf(cell, HouseKind::Row);
    Story story;
    story.look = Tr::tr("Look for the one cell that has three candidates.");
    story.drawing.reasonCells = {cell};
    story.drawing.keepsCandidates = true;
    story.drawing.area = geometry.cellsOf(row);
    story.showCells(position, position.openCells());
    //: Cell %1, house %2.
    story.pattern = fill(Tr::tr("Which candidate of %1 appears three times in %2?"), cellName(geometry, cell),
                         houseName(geometry, row));
    story.argument << fill(geometry.hasBoxes()
                               ? /*: Digit %1, cell %2. */ Tr::tr(
                                     "Without the %1 in %2, every empty cell would have two candidates, and every "
                                     "missing digit two places in each row, column and box.")
                               : /*: Digit %1, cell %2. */ Tr::tr(
                                     "Without the %1 in %2, every empty cell would have two candidates, and every "
                                     "missing digit two places in each row, column and region."),
                           digitName(digit), cellName(geometry, cell))
                   << Tr::tr("Such a board has no solution or at least two, because every cell could take its other "
                             "candidate. This puzzle has just one.");
    return story;
}

} // namespace nonet
