#include "core/explain/story.h"

namespace nonet {

Story storyOf(const Position& position, const Step& step, const RectangleEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const CellSet fourth = cellsOf(step.eliminations);
    const HouseSet rows = geometry.housesTouching(evidence.corners) & geometry.houses(HouseKind::Row);
    Story story;
    story.look = fill(Tr::tr("Look at the digits %1 in %2."), digitList(evidence.digits), houseList(geometry, rows));
    story.lookArea = geometry.cellsOf(rows);
    story.rest(position, evidence.corners, evidence.digits);
    story.showCells(position, evidence.corners);
    story.pattern = patternQuestion(geometry, evidence.corners);
    story.argument << fill(Tr::tr("If these four corners held only %1, you could swap the two digits and get a second "
                                  "solution. This puzzle has just one."),
                           digitList(evidence.digits))
                   << fill(Tr::tr("%1 have no other candidate, so %2 must be something else."),
                           cellList(geometry, evidence.corners - fourth), cellList(geometry, fourth));
    return story;
}

} // namespace nonet
