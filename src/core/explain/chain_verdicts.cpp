// What the coach says about a chain that the player draws.

#include "core/explain/answers.h"
#include "core/explain/names.h"
#include "core/explain/story.h"

namespace nonet {
namespace {

using Role = Highlights::Role;

void markNode(Beat& beat, const ChainNode& node, Role role)
{
    for (const Cell cell : node.cells) {
        beat.marks.push_back({{cell, node.digit}, role});
    }
}

QString whyNotStrong(const Position& position, const ChainNode& from, const ChainNode& to, Beat& beat)
{
    const Geometry& geometry = position.geometry();
    const CellSet cells = from.cells | to.cells;
    if (cells.isSingle() && from.digit != to.digit) {
        return fill(/*: Cell %1, digit %2, digit %3, digits with “or” %4. */ Tr::tr(
                        "If %1 is not %2, it need not be %3: it can also be %4."),
                    cellList(geometry, cells), digitName(from.digit), digitName(to.digit),
                    digitChoice(position.candidatesIn(cells) - DigitSet{from.digit, to.digit}));
    }
    if (from.digit != to.digit || from.cells.intersects(to.cells)) {
        return Tr::tr("A strong link joins the two candidates of one cell, or the two places of one digit.");
    }
    const std::vector<HouseId> shared = geometry.housesHolding(cells).toVector();
    if (shared.empty()) {
        return fill(/*: Cells %1, digit %2. */ Tr::tr("%1 share no house, so none of them has to be %2."),
                    cellList(geometry, cells), digitName(from.digit));
    }
    const HouseId house =
        std::ranges::min(shared, {}, [&](HouseId each) { return position.places(from.digit, each).size(); });
    beat.area = geometry.cellsOf(house);
    return fill(/*: Digit %1, cells with “or” %2 and %3, house %4, cells with “or” %5. */ Tr::tr(
                    "If the %1 is not in %2, it need not be in %3: in %4 it also fits in %5."),
                digitName(from.digit), cellChoice(geometry, from.cells), cellChoice(geometry, to.cells),
                houseName(geometry, house), cellChoice(geometry, position.places(from.digit, house) - cells));
}

QString whyNotWeak(const Geometry& geometry, const ChainNode& from, const ChainNode& to)
{
    if (from.digit == to.digit) {
        return fill((from.cells | to.cells).isPair()
                        ? /*: Cells %1. */ Tr::tr("That is no weak link: %1 do not see each other.")
                        : /*: Cells %1. */ Tr::tr("That is no weak link: %1 do not all see each other."),
                    cellList(geometry, from.cells | to.cells));
    }
    return fill(/*: Digit %1, cells with “or” %2. */ Tr::tr(
                    "That is no weak link: the %1 in %2 is another digit in another cell."),
                digitName(to.digit), cellChoice(geometry, to.cells));
}

Beat beatOfFailure(const Position& position, const ChainEvidence& sound, const ChainNode& to)
{
    const ChainNode& from = sound.nodes.back();
    const bool strong = sound.nodes.size() % 2 == 1;
    Beat beat{.verdict = Beat::Verdict::Fails};
    beat.text = strong ? whyNotStrong(position, from, to, beat) : whyNotWeak(position.geometry(), from, to);
    return beat;
}

/// The chain ends on a candidate that falls, and awaits its strong link.
Beat beatOfLooseEnd(const Geometry& geometry, const ChainEvidence& sound)
{
    const ChainNode& end = sound.nodes.back();
    const bool isStart = sound.nodes.size() == 1;
    Beat beat{fill(isStart ? /*: Digit %1, cells with “or” %2. */ Tr::tr("Suppose the %1 is not in %2.")
                           : /*: Digit %1, cells with “or” %2. */ Tr::tr("Then the %1 is not in %2."),
                   digitName(end.digit), cellChoice(geometry, end.cells))};
    markNode(beat, end, Role::Opposite);
    if (!isStart) {
        const ChainNode& before = sound.nodes[sound.nodes.size() - 2];
        beat.links.push_back({{before.cells.first(), before.digit}, {end.cells.first(), end.digit}, false, true});
        beat.verdict = Beat::Verdict::Holds;
    }
    return beat;
}

Explanation provenChain(const Position& position, const ChainVerdict& verdict, const Step& step)
{
    Explanation result = explain(position, step);
    result.title = fill(/*: %1 is the name of its pattern. */ Tr::tr("Your chain holds: %1"),
                        techniqueName(verdict.pattern, position.geometry()));
    for (Beat& link : std::span(result.beats).first(result.beats.size() - 1)) {
        link.verdict = Beat::Verdict::Holds;
    }
    return result;
}

} // namespace

Explanation explain(const Position& position, const ChainVerdict& verdict)
{
    if (verdict.step) {
        return provenChain(position, verdict, *verdict.step);
    }
    const ChainEvidence& sound = verdict.sound;
    const bool awaitsStrongLink = sound.nodes.size() % 2 == 1;
    Explanation result{verdict.broken ? Tr::tr("That link does not hold") : Tr::tr("Your chain")};
    for (std::size_t index = 0; index + 1 < sound.nodes.size(); index += 2) {
        result.beats.emplace_back(beatOfLink(position, sound, index)).verdict = Beat::Verdict::Holds;
    }
    if (awaitsStrongLink) {
        result.beats.push_back(beatOfLooseEnd(position.geometry(), sound));
    }
    if (verdict.broken) {
        result.beats.push_back(beatOfFailure(position, sound, *verdict.broken));
        result.highlights.area = result.beats.back().area;
        result.highlights.targetCells = verdict.broken->cells;
    }
    for (const Beat& beat : result.beats) {
        std::ranges::copy(beat.marks, std::back_inserter(result.highlights.marks));
        std::ranges::copy(beat.links, std::back_inserter(result.highlights.links));
    }
    if (awaitsStrongLink) {
        result.conclusion = Tr::tr("Now pick a candidate that must then be true.");
    } else {
        result.conclusion = prose(
            {verdict.broken ? QString() : Tr::tr("One of its ends is true, but nothing clashes with both yet."),
             fill(/*: Digit %1, cells with “or” %2. */ Tr::tr("Pick a candidate that the %1 in %2 rules out."),
                  digitName(sound.nodes.back().digit), cellChoice(position.geometry(), sound.nodes.back().cells))});
    }
    return result;
}

} // namespace nonet
