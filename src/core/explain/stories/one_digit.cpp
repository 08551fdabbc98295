#include "core/explain/story.h"

namespace nonet {

Story storyOf(const Position& position, const Step& /*step*/, const FishEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const Noun base = houseList(geometry, evidence.base);
    const Noun cover = houseList(geometry, evidence.cover);
    Story story;
    lookAtDigitIn(story, geometry, evidence.digit, evidence.base);
    story.rest(position, evidence.cells, {evidence.digit});
    story.showDigit(position, evidence.digit);
    for (const HouseId line : evidence.base) {
        if (const CellSet ends = position.places(evidence.digit, line); ends.isPair()) {
            story.link(evidence.digit, ends);
        }
    }
    story.pattern = patternQuestion(geometry, evidence.cells | evidence.fins);
    if (evidence.fins.any()) {
        story.rest(position, evidence.fins, {evidence.digit}, Highlights::Role::Opposite);
        //: Houses %1, digit %2, houses %3, cells %4.
        story.argument << fill(Tr::tr("In %1, the %2 fits only in %3, or in the fin at %4."), base,
                               digitName(evidence.digit), cover, cellList(geometry, evidence.fins))
                       << fill(/*: Digit %1, houses %2. */ Tr::tr(
                                   "Either the %1 is in the fin, or these lines use it up in %2. A cell there that "
                                   "sees the whole fin loses it both ways."),
                               digitName(evidence.digit), cover);
        return story;
    }
    //: Houses %1, digit %2, cells or houses %3.
    story.argument << fill(Tr::tr("In %1, the %2 fits only in %3."), base, digitName(evidence.digit), cover)
                   << fill(geometry.kindOf(evidence.base.first()) == HouseKind::Row
                               ? Tr::tr("Each of these rows needs its %1, and no two can use the same column. However "
                                        "they fall, they use up the %1 of each of those columns.")
                               : Tr::tr("Each of these columns needs its %1, and no two can use the same row. However "
                                        "they fall, they use up the %1 of each of those rows."),
                           digitName(evidence.digit));
    return story;
}

Story turbotStory(const Position& position, const ChainEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const Digit digit = evidence.nodes.front().digit;
    const CellSet first = evidence.nodes[0].cells | evidence.nodes[1].cells;
    const CellSet joint = evidence.nodes[1].cells | evidence.nodes[2].cells;
    const CellSet second = evidence.nodes[2].cells | evidence.nodes[3].cells;
    const CellSet ends = (first | second) - joint;
    const HouseId firstHouse = evidence.reasons[0].house();
    const HouseId secondHouse = evidence.reasons[2].house();
    Story story;
    lookAtDigitIn(story, geometry, digit, {firstHouse, secondHouse});
    story.rest(position, ends, {digit});
    story.rest(position, joint, {digit}, Highlights::Role::Opposite);
    story.showDigit(position, digit);
    story.link(digit, first);
    story.link(digit, joint, false);
    story.link(digit, second);
    story.pattern = patternQuestion(geometry, first | second);
    story.argument << prose({onlyPlacesSentence(position, digit, firstHouse),
                             onlyPlacesSentence(position, digit, secondHouse)})
                   << fill(/*: Cells %1, digit %2, cells with “or” %3. */ Tr::tr(
                               "%1 see each other, so they cannot both be %2. That puts the %2 in %3, and a cell "
                               "that sees both of those cannot have it."),
                           cellList(geometry, joint), digitName(digit), cellChoice(geometry, ends));
    return story;
}

Story storyOf(const Position& position, const Step& /*step*/, const ColouringEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const Digit digit = evidence.digit;
    Story story;
    story.look =
        fill(Tr::tr("Look for houses in which the %1 has just two places, and follow them."), digitName(digit));
    story.rest(position, evidence.cluster.colours[0], {digit});
    story.rest(position, evidence.cluster.colours[1], {digit}, Highlights::Role::Opposite);
    story.showDigit(position, digit);
    for (const CellSet ends : evidence.cluster.links) {
        story.link(digit, ends);
    }
    story.pattern = patternQuestion(geometry, evidence.cluster.cells());
    story.argument << fill(Tr::tr(
                               "Each line joins the only two places for the %1 in a house, so exactly one of its ends "
                               "is %1."),
                           digitName(digit))
                   << fill(/*: Digit %1, cells %2, cells %3. */ Tr::tr(
                               "That leaves two possibilities: the %1 is in all of %2, or in all of %3."),
                           digitName(digit), cellList(geometry, evidence.cluster.colours[0]),
                           cellList(geometry, evidence.cluster.colours[1]));
    if (evidence.clash.any()) {
        story.link(digit, evidence.clash, false);

        //: Cells %1.
        story.argument << fill(Tr::tr("But %1 see each other, so the first is impossible."),
                               cellList(geometry, evidence.clash));
    } else {
        story.argument << fill(Tr::tr("A cell that sees one cell of each group loses the %1 either way."),
                               digitName(digit));
    }
    return story;
}

Story storyOf(const Position& position, const Step& /*step*/, const MultiColouringEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const Digit digit = evidence.digit;
    Story story;
    story.look =
        fill(Tr::tr("Look for houses in which the %1 has just two places, and follow them."), digitName(digit));
    story.showDigit(position, digit);
    for (const Cluster& cluster : {evidence.first, evidence.second}) {
        story.rest(position, cluster.colours[0], {digit}, Highlights::Role::Opposite);
        story.rest(position, cluster.colours[1], {digit});
        for (const CellSet ends : cluster.links) {
            story.link(digit, ends);
        }
    }
    const auto cells = [&](const Cluster& cluster, int colour) { return cellList(geometry, cluster.colours[colour]); };
    const auto sighting = [&](int colour) {
        const CellSet seen = evidence.second.colours[colour];
        const Cell from = filtered(evidence.first.colours[0], [&](Cell cell) {
                              return position.peers(cell).intersects(seen);
                          }).first();
        const CellSet ends{from, (position.peers(from) & seen).first()};
        story.link(digit, ends, false);
        return cellList(geometry, ends);
    };
    story.pattern = patternQuestion(geometry, evidence.first.cells() | evidence.second.cells());
    story.argument << fill(
        //: Digit %1, cells %2, cells %3, cells %4, cells %5.
        Tr::tr("The solid lines form two groups. In the first, the %1 is either in %2, or in %3. In the second, "
               "it is either in %4, or in %5."),
        digitName(digit), cells(evidence.first, 0), cells(evidence.first, 1), cells(evidence.second, 0),
        cells(evidence.second, 1));
    const QString clash = sighting(0);
    //: Cells %1, cells %2.
    story.argument << (evidence.seesBoth ? fill(Tr::tr("%1 see each other, and so do %2. The first choice of the first "
                                                       "group would leave the second group none."),
                                                clash, sighting(1))
                                         : fill(/*: Cells %1, digit %2. */ Tr::tr(
                                                    "%1 see each other, so at least one group takes its second "
                                                    "choice. A cell that sees both second choices cannot be %2."),
                                                clash, digitName(digit)));
    return story;
}

} // namespace nonet
