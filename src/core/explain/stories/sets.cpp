// Almost locked sets and their kin.

#include "core/explain/story.h"

namespace nonet {
namespace {

using Role = Highlights::Role;

QString definition()
{
    return Tr::tr(
        "An almost locked set has one candidate more than cells. If it loses one digit, it needs all the others.");
}

/// Gives the set its letter, and says what it is made of.
QString introduce(Story& story, const Position& position, const Als& als)
{
    // On a large board the first letters are digits.
    const int first = position.geometry().size() > kClassicSize ? u'K' : u'A';
    const QString letter(QChar(first + static_cast<int>(story.drawing.sets.size())));
    story.drawing.sets.push_back({als.cells, letter});
    story.drawing.reasonCells |= als.cells;
    story.showCells(position, als.cells);
    return fill(/*: Letter %1, cells %2, digits %3. */ Tr::tr("Set %1 is %2, with the candidates %3."), letter,
                cellList(position.geometry(), als.cells), digitList(als.digits));
}

QString linkOfSets(const Story& story, std::size_t first, Digit link)
{
    return fill(/*: Digit %1, letters %2 and %3. */ Tr::tr("The %1 connects %2 and %3: its places in the one see all "
                                                           "those in the other, so only one of them can have it."),
                digitName(link), story.drawing.sets[first].letter, story.drawing.sets[first + 1].letter);
}

void markIn(Beat& beat, const Position& position, CellSet cells, Digit digit, Role role)
{
    for (const Candidate candidate : position.candidatesAmong(cells, {digit})) {
        beat.marks.push_back({candidate, role});
    }
}

Candidate anchorIn(const Position& position, const Als& als, Digit digit)
{
    return {(position.places(digit) & als.cells).first(), digit};
}

/// A set loses one digit, and so holds another.
Beat beatOfSet(const Position& position, const Als& als, const QString& letter, Digit lost, Digit held, bool opening)
{
    const Geometry& geometry = position.geometry();
    const QString places = cellChoice(geometry, position.places(held) & als.cells);
    Beat beat{.area = als.cells};
    if (als.cells.isSingle()) {
        beat.text = fill(
            opening
                ? /*: Letter %1, digits %2 and %3, cell %4. */ Tr::tr("If %1 has no %2, it has the %3, in %4.")
                : /*: Letter %1, digits %2 and %3, cell %4. */ Tr::tr("Then %1 has no %2, so it has the %3, in %4."),
            letter, digitName(lost), digitName(held), places);
    } else {
        beat.text = fill(opening ? /*: Letter %1, digit %2, digits %3, digit %4, cells with “or” %5. */ Tr::tr(
                                       "If %1 has no %2, it needs all of %3, which puts the %4 in %5.")
                                 : /*: Letter %1, digit %2, digits %3, digit %4, cells with “or” %5. */ Tr::tr(
                                       "Then %1 has no %2, so it needs all of %3, which puts the %4 in %5."),
                         letter, digitName(lost), digitList(als.digits.without(lost)), digitName(held), places);
    }
    markIn(beat, position, als.cells, lost, Role::Opposite);
    markIn(beat, position, als.cells, held, Role::Reason);
    beat.links.push_back({anchorIn(position, als, lost), anchorIn(position, als, held), true, true});
    return beat;
}

Beat beatOfEnds(const Position& position, const Step& step, Digit digit, CellSet cells)
{
    return {eitherPlaceSentences(position.geometry(), digit, position.places(digit) & cells, step)};
}

void tellLockedPair(Story& story, const Position& position, const AlsEvidence& evidence)
{
    const Als& a = evidence.sets.front();
    const Als& b = evidence.sets.back();
    const DigitSet links{evidence.links.front(), evidence.links.back()};
    story.rest(position, a.cells, a.digits);
    story.rest(position, b.cells, b.digits, Role::Opposite);
    for (const Digit link : links) {
        story.drawing.links.push_back({anchorIn(position, a, link), anchorIn(position, b, link), false});
    }
    story.argument
        << prose({linkOfSets(story, 0, links.first()),
                  fill(/*: Digit %1. */ Tr::tr("The %1 connects them too."), digitName(links.last()))})
        << Tr::tr("Neither set can spare both, so each gets one, and needs all its other digits too. Each struck "
                  "candidate sees every place that its digit has in a set, or for those two digits in both.");
}

} // namespace

Story storyOf(const Position& position, const Step& step, const AlsEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const std::vector<Als>& sets = evidence.sets;
    const HouseSet houses{sets.front().house, sets.back().house};
    Story story;
    //: Houses %1.
    story.look = fill(Tr::tr("Look in %1 for cells with one candidate more between them than there are cells."),
                      houseList(geometry, houses));
    story.lookArea = geometry.cellsOf(houses);
    QStringList members;
    for (const Als& als : sets) {
        members << introduce(story, position, als);
    }
    story.pattern = patternQuestion(geometry, story.drawing.reasonCells);
    story.argument << definition() << prose(members);
    if (evidence.digit == 0) {
        tellLockedPair(story, position, evidence);
        return story;
    }
    QStringList links{linkOfSets(story, 0, evidence.links.front())};
    for (std::size_t index = 1; index < evidence.links.size(); ++index) {
        links << fill(/*: Digit %1, letters %2 and %3. */ Tr::tr("The %1 connects %2 and %3."),
                      digitName(evidence.links[index]), story.drawing.sets[index].letter,
                      story.drawing.sets[index + 1].letter);
    }
    story.argument << prose(links);
    for (std::size_t index = 0; index < sets.size(); ++index) {
        const Digit lost = index == 0 ? evidence.digit : evidence.links[index - 1];
        const Digit held = index + 1 == sets.size() ? evidence.digit : evidence.links[index];
        Beat& beat = story.beats.emplace_back(
            beatOfSet(position, sets[index], story.drawing.sets[index].letter, lost, held, index == 0));
        if (index > 0) {
            beat.links.push_back(
                {anchorIn(position, sets[index - 1], lost), anchorIn(position, sets[index], lost), false, true});
        }
    }
    story.beats.push_back(beatOfEnds(position, step, evidence.digit, sets.front().cells | sets.back().cells));
    return story;
}

Story storyOf(const Position& position, const Step& step, const BlossomEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const QString stem = cellName(geometry, evidence.stem);
    Story story;
    lookAtRegionOf(story, geometry, evidence.stem);
    story.rest(position, {evidence.stem}, geometry.allDigits());
    story.showCells(position, {evidence.stem});
    QStringList members;
    CellSet petalCells;
    auto petal = evidence.petals.begin();
    for (const Digit digit : position.candidates(evidence.stem)) {
        members << introduce(story, position, *petal);
        petalCells |= petal->cells;
        Beat& beat = story.beats.emplace_back(
            beatOfSet(position, *petal, story.drawing.sets.back().letter, digit, evidence.digit, false));
        beat.text = prose({fill(Tr::tr("Suppose %1 is %2."), stem, digitName(digit)), beat.text});
        beat.links.push_back({{evidence.stem, digit}, anchorIn(position, *petal, digit), false, true});
        ++petal;
    }
    story.argument << definition() << prose(members)
                   << fill(/*: Cell %1, digits with “or” %2. */ Tr::tr(
                               "%1 is %2, and each of those takes its digit from one set."),
                           stem, digitChoice(position.candidates(evidence.stem)));
    story.beats.push_back(beatOfEnds(position, step, evidence.digit, petalCells));
    story.pattern =
        //: Cell %1.
        fill(Tr::tr("Try each candidate of %1 on the other marked cells. What is the same every time?"), stem);
    return story;
}

Story storyOf(const Position& position, const Step& /*step*/, const SueDeCoqEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const CellSet cells = evidence.crossing | evidence.inLine | evidence.inRegion;
    const DigitSet ofLine = position.candidatesIn(evidence.inLine);
    const DigitSet ofRegion = position.candidatesIn(evidence.inRegion);
    const DigitSet ofCrossing = position.candidatesIn(evidence.crossing) - ofLine - ofRegion;
    const Noun line = houseName(geometry, evidence.line);
    const Noun region = houseName(geometry, evidence.region);
    Story story;
    //: House %1, house %2.
    story.lookAt(fill(Tr::tr("Look where %1 crosses %2."), line, region),
                 geometry.cellsOf(HouseSet{evidence.line, evidence.region}));
    story.rest(position, evidence.crossing | evidence.inLine, ofLine | ofCrossing);
    story.rest(position, evidence.crossing | evidence.inRegion, ofRegion, Role::Opposite);
    story.showCells(position, cells);
    story.pattern = patternQuestion(geometry, cells);
    QString supply =
        //: Digits %1, house %2, digits %3, house %4.
        fill(Tr::tr("These %n cells can use %1 only once in %2, and %3 only once in %4.", nullptr, cells.size()),
             digitList(ofLine), line, digitList(ofRegion), region);
    if (ofCrossing.any()) {
        supply =
            //: Digits %1.
            prose({supply, fill(Tr::tr("They can also use %1 once, where the two cross."), digitList(ofCrossing))});
    }
    story.argument
        << fill(/*: Cells %1, house %2, house %3, cells %4, cells %5. */ Tr::tr(
                    "%1 lie where %2 crosses %3. Take them together with %4 and with %5."),
                cellList(geometry, evidence.crossing), line, region, cellList(geometry, evidence.inLine),
                cellList(geometry, evidence.inRegion))
        << supply
        << Tr::tr(
               "That makes just %n digits for %n cells, so all are used, and none is left for the rest of its house.",
               nullptr, cells.size());
    return story;
}

} // namespace nonet
