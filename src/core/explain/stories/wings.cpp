#include "core/explain/story.h"

namespace nonet {

Story storyOf(const Position& position, const Step& step, const WingEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const Digit z = evidence.digit;
    const CellSet cells = evidence.pincers.with(evidence.pivot);
    const QString pivot = cellName(geometry, evidence.pivot);
    Story story;
    lookAtRegionOf(story, geometry, evidence.pivot);
    story.rest(position, cells, {z});
    story.rest(position, cells, geometry.allDigits().without(z), Highlights::Role::Opposite);
    story.showCells(position, cells);
    story.pattern = patternQuestion(geometry, cells);
    //: Cell %1, digits with “or” %2.
    QStringList cases{fill(Tr::tr("%1 is %2."), pivot, digitChoice(position.candidates(evidence.pivot)))};
    for (const Cell pincer : evidence.pincers) {
        const Digit shared = position.candidates(pincer).without(z).first();
        story.link(shared, {evidence.pivot, pincer}, false);
        //: Digit %1, cell %2, digit %3.
        cases << fill(Tr::tr("If it is %1, then %2 must be %3."), digitName(shared), cellName(geometry, pincer),
                      digitName(z));
    }
    const CellSet places = cells & position.places(z);
    story.argument << prose(cases)
                   << prose({step.technique == Technique::XyzWing
                                 ? fill(/*: Digit %1. */ Tr::tr("Otherwise it is %1 itself."), digitName(z))
                                 : QString(),
                             eitherPlaceSentences(geometry, z, places, step)});
    return story;
}

Story storyOf(const Position& position, const Step& step, const WWingEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const Digit x = evidence.bridgeDigit;
    const CellSet bridge = position.places(x, evidence.bridge);
    Story story;
    //: Digits with “or” %1.
    story.look = fill(Tr::tr("Look for two cells that can only be %1."), digitChoice({x, evidence.digit}));
    story.drawing.area = geometry.cellsOf(evidence.bridge);
    story.rest(position, evidence.ends, {evidence.digit});
    story.rest(position, evidence.ends | bridge, {x}, Highlights::Role::Opposite);
    story.showCells(position, evidence.ends | bridge);
    story.link(x, bridge);
    for (const Cell end : evidence.ends) {
        for (const Cell pier : bridge& position.peers(end)) {
            story.link(x, {end, pier}, false);
        }
    }
    story.pattern = patternQuestion(geometry, evidence.ends | bridge);
    //: Cells %1, digits with “or” %2.
    story.argument << prose({fill(Tr::tr("%1 can each only be %2."), cellList(geometry, evidence.ends),
                                  digitChoice({x, evidence.digit})),
                             onlyPlacesSentence(position, x, evidence.bridge)})
                   << prose({fill(/*: Cells %1, digit %2. */ Tr::tr(
                                      "If %1 were both %2, they would block all of those places."),
                                  cellList(geometry, evidence.ends), digitName(x)),
                             eitherPlaceSentences(geometry, evidence.digit, evidence.ends, step)});
    return story;
}

} // namespace nonet
