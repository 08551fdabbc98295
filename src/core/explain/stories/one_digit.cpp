#include "core/explain/story.h"

namespace nonet {

Story storyOf(const Position& position, const Step& step, const FishEvidence& evidence)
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
        story.argument << fill(/*: Houses %1, digit %2, houses %3, cells with “or” %4. */ Tr::tr(
                                   "In %1, the %2 fits only in %3, or else in %4: the fin."),
                               base, digitName(evidence.digit), cover, cellChoice(geometry, evidence.fins))
                       << fill(/*: Digit %1, houses %2, houses %3, cells %4. */ Tr::tr(
                                   "If the %1 is not in the fin, %2 use it up in %3, so it cannot be in %4. If it is, "
                                   "the fin blocks it there as well."),
                               digitName(evidence.digit), base, cover,
                               cellChoice(geometry, cellsOf(step.eliminations)));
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

Story turbotStory(const Position& position, const Step& step, const ChainEvidence& evidence)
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
                   << prose({fill(/*: Cells %1, digit %2. */ Tr::tr("%1 see each other, so they cannot both be %2."),
                                  cellList(geometry, joint), digitName(digit)),
                             eitherPlaceSentences(geometry, digit, ends, step)});
    return story;
}

Story emptyRectangleStory(const Position& position, const Step& step, const ChainEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const Digit digit = evidence.nodes.front().digit;
    const CellSet farEnd = evidence.nodes[0].cells;
    const CellSet nearEnd = evidence.nodes[1].cells;
    const CellSet arm = evidence.nodes[2].cells;
    const CellSet otherArm = evidence.nodes[3].cells;
    const HouseSet regions = geometry.houses(HouseKind::Region);
    const HouseId region = (geometry.housesHolding(arm | otherArm) & regions).first();
    // In a jigsaw, or by a further rule, a target can see the other arm without sharing a line with it.
    const HouseSet cross =
        (geometry.housesHolding(arm | nearEnd) | geometry.housesHolding(otherArm | cellsOf(step.eliminations))) -
        regions;
    Story story;
    lookAtDigitIn(story, geometry, digit, {region});
    story.rest(position, farEnd | otherArm, {digit});
    story.rest(position, nearEnd | arm, {digit}, Highlights::Role::Opposite);
    story.showDigit(position, digit);
    story.link(digit, farEnd | nearEnd);
    story.link(digit, nearEnd.with(arm.first()), false);
    story.drawing.hatched = geometry.cellsOf(region) - geometry.cellsOf(cross) - otherArm;
    story.pattern = patternQuestion(geometry, story.drawing.reasonCells);
    story.argument << prose({onlyPlacesSentence(position, digit, region),
                             fill(/*: Digit %1. */ Tr::tr(
                                      "The hatched cells, where the %1 cannot go, are the empty rectangle."),
                                  digitName(digit))})
                   << prose({onlyPlacesSentence(position, digit, evidence.reasons[0].house()),
                             fill(/*: Cell %1, cells with “or” %2, house %3, cells with “or” %4. */ Tr::tr(
                                      "If it is in %1, it cannot be in %2, and %3 has it in %4."),
                                  cellList(geometry, nearEnd), cellChoice(geometry, arm), houseName(geometry, region),
                                  cellChoice(geometry, otherArm))})
                   << eitherPlaceSentences(geometry, digit, farEnd | otherArm, step);
    return story;
}

Story storyOf(const Position& position, const Step& step, const ColouringEvidence& evidence)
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
        story.argument << fill(/*: Cells %1, digit %2. */ Tr::tr(
                                   "A cell of each group is seen from %1, so the %2 is blocked there either way."),
                               cellList(geometry, cellsOf(step.eliminations)), digitName(digit));
    }
    return story;
}

Story storyOf(const Position& position, const Step& step, const MultiColouringEvidence& evidence)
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
    story.argument
        << fill(/*: Digit %1, cells %2, cells %3. */ Tr::tr(
                    "In one group of solid lines, the %1 is in all the squares (%2) or in all the discs (%3)."),
                digitName(digit), cells(evidence.first, 0), cells(evidence.first, 1))
        << fill(/*: Cells %1, cells %2. */ Tr::tr(
                    "The same goes for the other group: the squares (%1) or the discs (%2)."),
                cells(evidence.second, 0), cells(evidence.second, 1));
    const QString clash = sighting(0);
    story.argument << (evidence.seesBoth
                           ? fill(/*: Cells %1, cells %2. */ Tr::tr(
                                      "%1 see each other, and so do %2. The squares of the first group would leave the "
                                      "other group nothing."),
                                  clash, sighting(1))
                           : fill(/*: Cells %1, cells %2. */ Tr::tr("%1 see each other, so at least one group takes "
                                                                    "its discs. A disc of each group is seen from %2."),
                                  clash, cellList(geometry, cellsOf(step.eliminations))));
    return story;
}

} // namespace nonet
