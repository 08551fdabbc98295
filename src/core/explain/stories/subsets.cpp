#include "core/explain/story.h"

namespace nonet {
namespace {

/// The opening of an argument from the few places that a digit has left in a house.
Story storyOfPlaces(const Position& position, Digit digit, HouseId house, CellSet places)
{
    Story story;
    lookAtDigitIn(story, position.geometry(), digit, {house});
    story.rest(position, places, {digit});
    story.showDigit(position, digit);
    story.pattern = patternQuestion(position.geometry(), places);
    story.argument << onlyPlacesSentence(position, digit, house);
    return story;
}

} // namespace

Story storyOf(const Position& position, const Step& step, const CommonPeerEvidence& evidence)
{
    Story story = storyOfPlaces(position, evidence.digit, evidence.base, evidence.cells);
    story.argument << fill(/*: Digit %1, cells %2. */ Tr::tr("Whichever of them takes the %1, it is seen from %2."),
                           digitName(evidence.digit), cellList(position.geometry(), cellsOf(step.eliminations)));
    return story;
}

Story storyOf(const Position& position, const Step& step, const IntersectionEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    Story story = storyOfPlaces(position, evidence.digit, evidence.base, evidence.cells);
    story.argument << fill(
        //: House %1, digit %2.
        Tr::tr("These cells all lie in %1 too. Whichever of them takes the %2, it cannot go anywhere "
               "else in %1."),
        houseName(geometry, evidence.cover), digitName(evidence.digit));
    if (step.technique == Technique::SharedBox) {
        story.argument.insert(1, Tr::tr("That is inside a box which two grids share, so it counts in both."));
    }
    return story;
}

Story storyOf(const Position& position, const Step& /*step*/, const SubsetEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const Noun house = houseName(geometry, evidence.house);
    const QString cells = cellList(geometry, evidence.cells);
    Story story;
    //: House %1.
    story.lookAt(fill(evidence.hidden ? Tr::tr("Look for digits that have few places left in %1.")
                                      : /*: House %1. */ Tr::tr("Look for cells that have few candidates left in %1."),
                      house),
                 geometry.cellsOf(evidence.house));
    story.rest(position, evidence.cells, evidence.digits);
    story.showCells(position, geometry.cellsOf(evidence.house));
    story.pattern = patternQuestion(geometry, evidence.cells);
    if (evidence.hidden) {
        //: House %1, digits %2, cells %3.
        story.argument << fill(Tr::tr("In %1, the digits %2 fit only in %3."), house, digitList(evidence.digits), cells)
                       << Tr::tr("These digits need every one of those cells, so there is no room for anything else.");
    } else {
        story.argument
            << fill(/*: Cells %1, digits %2. */ Tr::tr("%1 can only hold the digits %2."), cells,
                    digitList(evidence.digits))
            << fill(/*: House %1. */ Tr::tr(
                        "That is just one digit for each, so they use them all up. No other cell in %1 can have one."),
                    house);
    }
    return story;
}

} // namespace nonet
