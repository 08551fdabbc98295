#include "core/explain/story.h"
#include "core/model/sum_filter.h"

namespace nonet {
namespace {

QString sumChoice(const std::vector<DigitSet>& combinations)
{
    QStringList sums;
    for (const DigitSet combination : combinations) {
        sums << digitSum(combination);
    }
    return choiceOf(sums);
}

QString cageTask(const Position& position, const Sum& cage)
{
    const CellSet open = cage.cells & position.openCells();
    const QString cells = cellList(position.geometry(), open);
    if (open == cage.cells) {
        //: Cells %1, total %2.
        return fill(Tr::tr("%1 must add up to %2, with no digit twice."), cells, cage.total);
    }
    //: Total %1, a sum such as 1 + 4 as %2, cells %3, total %4.
    return fill(Tr::tr("The cage adds up to %1 and already has %2, so %3 must add up to %4."), cage.total,
                digitSum(position.digits().digitsIn(cage.cells)), cells, openPartOf(cage, position).total);
}

QString fittingSentence(const std::vector<DigitSet>& combinations)
{
    //: Sums with “or” %1.
    return fill(Tr::tr("With the candidates they have left, that can only be %1."), sumChoice(combinations));
}

QStringList remainderArgument(const Position& position, const Sum& cage, Candidate placement)
{
    const QString cell = cellName(position.geometry(), placement.cell);
    if (cage.cells.isSingle()) {
        //: Cell %1, total %2.
        return {fill(Tr::tr("%1 is a cage of its own, so it holds the cage's sum, %2."), cell, cage.total)};
    }
    //: Total %1, a sum such as 1 + 4 as %2.
    return {fill(Tr::tr("The cage adds up to %1 and already has %2."), cage.total,
                 digitSum(position.digits().digitsIn(cage.cells))),
            //: Numbers %1 and %2, digit %3, cell %4.
            fill(Tr::tr("That leaves %1 − %2 = %3 for %4."), cage.total, cage.total - placement.digit, placement.digit,
                 cell)};
}

QStringList conflictArgument(const Position& position, const CageEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const QString rival =
        evidence.rival.isSingle()
            ? fill(/*: Cells %1, digits with “or” %2. */ Tr::tr("%1 sees all of them, and must be %2."),
                   cellList(geometry, evidence.rival), digitChoice(position.candidatesIn(evidence.rival)))
            : fill(
                  //: Cells %1, sums with “or” %2.
                  Tr::tr("The cage of %1 sees all of them, and needs %2."), cellList(geometry, evidence.rival),
                  sumChoice(fillingsOf(position, *position.puzzle().cageAt(evidence.rival.first())).combinationList()));
    return {cageTask(position, evidence.cage), rival,
            //: Sums with “or” %1, sums with “or” %2.
            fill(Tr::tr("Taking %1 would leave it nothing. So only %2 remains."), sumChoice(evidence.rejected),
                 sumChoice(evidence.combinations))};
}

QStringList cageArgument(const Position& position, const Step& step, const CageEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const QString task = cageTask(position, evidence.cage);
    switch (step.technique) {
    case Technique::CageRemainder:
        return remainderArgument(position, evidence.cage, step.placements.front());
    case Technique::UniqueCombination:
        //: Sums with “or” %1.
        return {task, fill(Tr::tr("The only way to do that is %1."), sumChoice(evidence.combinations))};
    case Technique::CageLockedDigit:
        return {prose({task, fittingSentence(evidence.combinations)}),
                prose({fill(/*: Digit %1. */ Tr::tr("The cage cannot do without the %1."), digitName(evidence.digit)),
                       eitherPlaceSentences(geometry, evidence.digit,
                                            position.places(evidence.digit) & evidence.cage.cells, step)})};
    case Technique::CageRequiredDigit:
        return {prose({onlyPlacesSentence(position, evidence.digit, evidence.house.value()),
                       //: Digit %1.
                       fill(Tr::tr("So the cage has its %1 there."), digitName(evidence.digit))}),
                //: Digit %1, sums with “or” %2.
                prose({task, fill(Tr::tr("With the %1 among them, that can only be %2."), digitName(evidence.digit),
                                  sumChoice(evidence.combinations))})};
    case Technique::CageConflict:
        return conflictArgument(position, evidence);
    default:
        break;
    }
    // Of two cells, each says at once what the other would have to be.
    return {
        prose({task, (evidence.cage.cells & position.openCells()).isPair() ? QString()
                                                                           : fittingSentence(evidence.combinations)})};
}

/// The eliminations that the list of combinations and the house do not account for.
std::vector<Candidate> stillListed(const Position& position, const Step& step, const CageEvidence& evidence)
{
    std::vector<Candidate> listed = step.eliminations;
    std::erase_if(listed, [&](Candidate gone) {
        return std::ranges::none_of(evidence.combinations,
                                    [&](DigitSet digits) { return digits.contains(gone.digit); }) ||
               (gone.digit == evidence.digit &&
                !position.places(gone.digit, evidence.house.value()).contains(gone.cell));
    });
    return listed;
}

} // namespace

Story storyOf(const Position& position, const Step& step, const CageEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const CellSet open = evidence.cage.cells & position.openCells();
    const HouseId region = geometry.houseOf(open.first(), HouseKind::Region);
    Story story;
    story.lookAt(fill(Tr::tr("Look at the cages in %1."), houseName(geometry, region)), geometry.cellsOf(region));
    story.drawing.area = evidence.house ? geometry.cellsOf(*evidence.house) : evidence.cage.cells;
    story.drawing.cages = evidence.cage.cells | (evidence.rival.isSingle() ? CellSet() : evidence.rival);
    story.drawing.reasonCells = open | evidence.rival;
    if (step.placements.empty()) {
        story.showCells(position, open | evidence.rival);
    }
    if (evidence.digit != 0) {
        story.rest(position, open & story.drawing.area, {evidence.digit});
        story.showDigit(position, evidence.digit);
    }
    story.pattern =
        //: Cells %1.
        fill(evidence.rival.any() ? Tr::tr("What can go in %1, and what would that leave for the other marked cells?")
                                  : /*: Cells %1. */ Tr::tr("What can go in %1, so that the cage makes its sum?"),
             cellList(geometry, open));
    story.argument = cageArgument(position, step, evidence);
    const Sum task = openPartOf(evidence.cage, position);
    if (step.technique == Technique::CageCombination) {
        addSumReasons(story, position, task, step.eliminations,
                      open.isPair()
                          ? fillingsByTotal(evidence.cage, position.digits(), geometry.size()).combinationList()
                          : evidence.combinations);
    } else if (step.technique == Technique::CageRequiredDigit || step.technique == Technique::CageConflict) {
        addSumReasons(story, position, task, stillListed(position, step, evidence), evidence.combinations);
    }
    return story;
}

} // namespace nonet
