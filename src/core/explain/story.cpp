#include "core/explain/story.h"

namespace nonet {

void lookAtDigitIn(Story& story, const Geometry& geometry, Digit digit, HouseSet houses)
{
    //: Digit %1, houses %2.
    story.lookAt(fill(Tr::tr("Look at where the %1 can go in %2."), digitName(digit), houseList(geometry, houses)),
                 geometry.cellsOf(houses));
}

void lookAtRegionOf(Story& story, const Geometry& geometry, Cell cell)
{
    //: House %1.
    lookAround(story, geometry, cell, Tr::tr("Start from a cell in %1."));
}

void lookAround(Story& story, const Geometry& geometry, Cell cell, const QString& sentence)
{
    const HouseId region = geometry.houseOf(cell, HouseKind::Region);
    story.look = fill(sentence, houseName(geometry, region));
    story.lookArea = geometry.cellsOf(region);
}

QString patternQuestion(const Geometry& geometry, CellSet cells)
{
    constexpr int kMostCellsToName = 6;
    if (cells.size() > kMostCellsToName) {
        return Tr::tr("The marked cells form the pattern. What does it rule out?");
    }
    //: Cells %1.
    return fill(Tr::tr("%1 form the pattern. What does it rule out?"), cellList(geometry, cells));
}

QString onlyPlacesSentence(const Position& position, Digit digit, HouseId house)
{
    return fill(Tr::tr("In %1, the %2 fits only in %3."), houseName(position.geometry(), house), digitName(digit),
                cellChoice(position.geometry(), position.places(digit, house)));
}

QString seenFromTargets(const Geometry& geometry, CellSet places, const Step& step)
{
    const QString targets = cellList(geometry, cellsOf(step.eliminations));
    if (places.isSingle()) {
        return fill(/*: Cells %1. */ Tr::tr("That cell is seen from %1."), targets);
    }
    return fill(places.isPair() ? /*: Cells %1. */ Tr::tr("Both are seen from %1.")
                                : /*: Cells %1. */ Tr::tr("All of those are seen from %1."),
                targets);
}

QString eitherPlaceSentences(const Geometry& geometry, Digit digit, CellSet places, const Step& step)
{
    return prose({fill(/*: Digit %1, cells with “or” %2. */ Tr::tr("So the %1 is in %2."), digitName(digit),
                       cellChoice(geometry, places)),
                  seenFromTargets(geometry, places, step)});
}

} // namespace nonet
