#include "core/explain/story.h"

namespace nonet {
namespace {

Story fullHouseStory(const Position& position, Candidate placement, HouseId house)
{
    const Geometry& geometry = position.geometry();
    Story story;
    //: House %1.
    story.lookAt(fill(Tr::tr("Look at %1."), houseName(geometry, house)), geometry.cellsOf(house));
    story.drawing.reasonCells = {placement.cell};
    //: Cell %1, house %2.
    story.pattern = fill(Tr::tr("%1 is the last empty cell in %2. Which digit is missing?"),
                         cellName(geometry, placement.cell), houseName(geometry, house));
    //: Cell %1, house %2, digit %3.
    story.argument << fill(Tr::tr("%1 is the last empty cell in %2, and the only digit missing there is the %3."),
                           cellName(geometry, placement.cell), houseName(geometry, house), digitName(placement.digit));
    return story;
}

Story nakedSingleStory(const Position& position, Candidate placement)
{
    const Geometry& geometry = position.geometry();
    const QString cell = cellName(geometry, placement.cell);
    const HouseId region = geometry.houseOf(placement.cell, HouseKind::Region);
    Story story;
    //: House %1.
    story.lookAt(fill(Tr::tr("Look at the empty cells in %1."), houseName(geometry, region)), geometry.cellsOf(region));
    story.drawing.area = position.peers(placement.cell);
    story.drawing.reasonCells = {placement.cell};
    //: Cell %1.
    story.pattern = fill(Tr::tr("Go through the digits for %1. Which one is left?"), cell);

    const DigitSet seen = position.digits().digitsIn(position.peers(placement.cell));
    for (const Digit digit : seen) {
        const CellSet holders = position.digits().cellsWith(digit, position.peers(placement.cell));
        const CellSet near = holders & geometry.cellsOf(region);
        // Those in line are easier to see than those that a further rule brings.
        const CellSet inLine =
            holders & geometry.cellsOf(geometry.housesOf(placement.cell) - geometry.houses(HouseKind::Extra));
        const CellSet farther = inLine.any() ? inLine : holders;
        story.drawing.blockers.insert(near.any() ? near.first() : farther.first());
    }
    if (seen.any()) {
        //: Cell %1, digits with “or” %2.
        story.argument << fill(Tr::tr("%1 cannot be %2: the circled cells that it sees already have them."), cell,
                               digitChoice(seen));
    }
    for (const Digit digit : geometry.allDigits().without(placement.digit) - seen) {
        story.gone.push_back({placement.cell, digit});
    }
    //: Digit %1.
    story.upshot = fill(Tr::tr("Only the %1 is left."), digitName(placement.digit));
    return story;
}

/// As a person finds it: a few placed digits block all the other empty cells of the house.
Story hiddenSingleStory(const Position& position, Candidate placement, HouseId house)
{
    const Geometry& geometry = position.geometry();
    const auto [cell, digit] = placement;
    Story story;
    lookAtDigitIn(story, geometry, digit, {house});

    CellSet unexplained = (geometry.cellsOf(house) & position.openCells()).without(cell);
    while (true) {
        Cell best = 0;
        CellSet blocked;
        for (const Cell holder : position.digits().cellsWith(digit, geometry.allCells())) {
            if (const CellSet seen = position.peers(holder) & unexplained; seen.size() > blocked.size()) {
                best = holder;
                blocked = seen;
            }
        }
        if (blocked.empty()) {
            break;
        }
        story.drawing.blockers.insert(best);
        for (const Cell target : blocked) {
            story.rays.push_back({best, target});
        }
        unexplained -= blocked;
    }

    const CellSet blockers = story.drawing.blockers;
    //: Digit %1, house %2.
    story.argument << fill(Tr::tr("The %1 has to go somewhere in %2."), digitName(digit), houseName(geometry, house));
    if (geometry.kindOf(house) == HouseKind::Region &&
        (geometry.housesOf(cell) & geometry.houses(HouseKind::Row)).isPair()) {
        story.argument << Tr::tr("Two grids share this box, so the digits of both count.");
    }
    if (blockers.any()) {
        //: Digit %1, cells %2, house %3.
        story.pattern = fill(Tr::tr("Follow the %1 from %2. Which cell in %3 is still free for it?"), digitName(digit),
                             cellList(geometry, blockers), houseName(geometry, house));
        //: Cells %1.
        story.argument << fill(Tr::tr("It already stands in %1, and that blocks the crossed cells."),
                               cellList(geometry, blockers));
    } else {
        story.drawing.reasonCells = unexplained.with(cell);
        story.pattern = fill(Tr::tr("Which of the marked cells can still take the %1?"), digitName(digit));
    }
    // These get a frame and no cross, which would cover the very notes that rule the digit out.
    for (const Cell target : unexplained) {
        story.gone.push_back({target, digit});
    }
    //: Cell %1.
    story.upshot = fill(Tr::tr("Only %1 is left."), cellName(geometry, cell));
    return story;
}

} // namespace

Story storyOf(const Position& position, const Step& step, const SingleEvidence& evidence)
{
    const Candidate placement = step.placements.front();
    if (!evidence.house) {
        return nakedSingleStory(position, placement);
    }
    return step.technique == Technique::FullHouse ? fullHouseStory(position, placement, *evidence.house)
                                                  : hiddenSingleStory(position, placement, *evidence.house);
}

Story storyOf(const Position& position, const Step& step, const TrialEvidence& /*evidence*/)
{
    const Geometry& geometry = position.geometry();
    const auto [cell, digit] = step.placements.front();
    Story story;
    lookAtRegionOf(story, geometry, cell);
    story.drawing.reasonCells = {cell};
    story.showCells(position, {cell});
    //: Cell %1, digits with “or” %2.
    story.pattern = fill(Tr::tr("%1 can be %2. Try one, and see how far you get."), cellName(geometry, cell),
                         digitChoice(position.candidates(cell)));
    story.argument << Tr::tr("This is a trial, not a deduction: none of the techniques I know applies here.")
                   << fill(/*: Cell %1, digit %2. */ Tr::tr(
                               "I tried the candidates of %1, and only the %2 leads to a solution."),
                           cellName(geometry, cell), digitName(digit));
    return story;
}

} // namespace nonet
