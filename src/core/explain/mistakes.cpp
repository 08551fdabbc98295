#include "core/explain/explain.h"
#include "core/explain/rule_sentences.h"
#include "core/explain/verdicts.h"
#include "core/logic/scope.h"
#include "core/text/phrases.h"

namespace nonet {
namespace {

using Type = Mistake::Type;

QString titleOf(const Mistake& mistake)
{
    if (mistake.type == Type::StruckCombination) {
        return Tr::tr("A combination is missing");
    }
    return mistake.type == Type::WrongDigit ? Tr::tr("Something is wrong") : Tr::tr("A note is missing");
}

QString whereToLook(const Geometry& geometry, const Mistake& mistake)
{
    const Noun house = houseName(geometry, mistake.house);
    switch (mistake.type) {
    case Type::WrongDigit:
        //: House %1.
        return fill(Tr::tr("Check your digits in %1."), house);
    case Type::MissingMark:
        //: House %1.
        return fill(Tr::tr("Check your corner marks in %1."), house);
    case Type::StruckCombination:
        //: House %1.
        return fill(Tr::tr("Look at the cages in %1."), house);
    case Type::MissingNote:
        break;
    }
    //: House %1.
    return fill(Tr::tr("Check your notes in %1."), house);
}

void narrowDown(Explanation& result, const Position& position, const Mistake& mistake)
{
    const Geometry& geometry = position.geometry();
    result.highlights.area = geometry.cellsOf(mistake.house);
    if (mistake.type == Type::StruckCombination) {
        result.highlights.area = result.highlights.cages = position.puzzle().cageAt(mistake.cell)->cells;
        //: Cell %1.
        result.paragraphs = {fill(Tr::tr("Go through what you struck out for the cage at %1."),
                                  cellName(geometry, mistake.strike.cage))};
    } else if (mistake.type == Type::MissingMark) {
        //: Digit %1, box %2.
        result.paragraphs = {fill(Tr::tr("Where else could the %1 go in %2?"), digitName(mistake.digit),
                                  houseName(geometry, mistake.house))};
    } else {
        result.highlights.reasonCells = mistake.suspects;
        result.paragraphs = {mistake.suspects.isSingle()
                                 ? Tr::tr("There is only one cell there that it could be. Have a close look at it.")
                                 : fill(/*: Cells with “or” %1. */ Tr::tr("It is in one of these cells: %1."),
                                        cellChoice(geometry, mistake.suspects))};
    }
}

/// The step's own argument, with no more candidates on show than it looks at.
void tellRefutation(Explanation& result, const Position& position, const Step& step)
{
    const Explanation argument = explain(position, step);
    const Marks scope = scopeOf(position, step);
    result.beats = argument.beats;
    result.highlights = argument.highlights;
    if (!std::holds_alternative<NetEvidence>(step.evidence)) {
        result.paragraphs += argument.paragraphs;
        return;
    }
    for (const Cell cell : position.openCells()) {
        result.highlights.needed[cell] &= scope[cell];
    }
    // Where the contradiction lies, and for a digit without a place, what keeps it out of the other cells.
    const CellSet area = result.highlights.area = result.beats.back().area;
    if (const Inference& last = std::get<NetEvidence>(step.evidence).inferences.back();
        last.type == Inference::Type::EmptyHouse) {
        for (const Cell cell : area& position.openCells()) {
            result.highlights.blockers |= position.digits().cellsWith(last.candidate.digit, position.peers(cell));
        }
    }
}

void tellWrongDigit(Explanation& result, const Position& position, const Mistake& mistake)
{
    const QString cell = cellName(position.geometry(), mistake.cell);
    //: Cell %1.
    result.conclusion = fill(Tr::tr("Erase %1."), cell);
    if (!mistake.clash && !mistake.refutation) {
        //: Digit %1, cell %2.
        result.paragraphs = {fill(Tr::tr("The %1 in %2 does not belong there, though I know no short way to show it. "
                                         "Anything you worked out from it may be off as well."),
                                  digitName(mistake.digit), cell)};
        return;
    }
    //: Digit %1, cell %2.
    result.paragraphs = {fill(Tr::tr("The %1 in %2 cannot stand."), digitName(mistake.digit), cell)};
    if (mistake.clash) {
        Grid digits = position.digits();
        digits.set(mistake.cell, mistake.digit);
        result.paragraphs << describe(position.puzzle(), digits, *mistake.clash);
        result.highlights.blockers = mistake.clash->cells.without(mistake.cell);
    } else {
        tellRefutation(result, position, *mistake.refutation);
    }
}

void tellAll(Explanation& result, const Position& position, const Mistake& mistake)
{
    const Geometry& geometry = position.geometry();
    const QString cell = cellName(geometry, mistake.cell);
    result.highlights.targetCells = {mistake.cell};
    switch (mistake.type) {
    case Type::WrongDigit:
        tellWrongDigit(result, position, mistake);
        break;
    case Type::MissingNote:
        if (mistake.missing.isSingle()) {
            result.paragraphs = {
                //: Digit %1, cell %2.
                fill(Tr::tr("Nothing rules out the %1 in %2. A note is easily lost, and no harm is done."),
                     digitName(mistake.digit), cell)};
        } else {
            //: Cell %1, digits %2.
            result.paragraphs = {fill(Tr::tr("The notes of %1 look unfinished: the placed digits still allow %2, and "
                                             "one of those belongs there."),
                                      cell, digitList(mistake.missing))};
        }
        //: Digits %1, cell %2.
        result.conclusion = fill(Tr::tr("Add %1 to the notes of %2."), digitList(mistake.missing), cell);
        break;
    case Type::MissingMark:
        result.highlights.area = geometry.cellsOf(mistake.house);
        //: Digit %1, box %2, cell %3.
        result.paragraphs = {
            fill(Tr::tr("Your corner marks for the %1 in %2 leave out %3, but nothing rules it out there."),
                 digitName(mistake.digit), houseName(geometry, mistake.house), cell)};
        result.conclusion = fill(Tr::tr("Mark %1 in the corner of %2."), digitName(mistake.digit), cell);
        break;
    case Type::StruckCombination:
        result.highlights.targetCells = result.highlights.cages = position.puzzle().cageAt(mistake.cell)->cells;
        const QString sum = digitSum(mistake.strike.digits - position.digits().digitsIn(result.highlights.cages));
        //: A sum such as 1 + 4 as %1, cell %2.
        result.paragraphs = {
            fill(Tr::tr("Nothing rules out %1 for the cage at %2."), sum, cellName(geometry, mistake.strike.cage))};
        //: A sum such as 1 + 4 as %1.
        result.conclusion = fill(Tr::tr("Bring %1 back."), sum);
        break;
    }
}

} // namespace

QString summaryOf(const Mistake& mistake)
{
    switch (mistake.type) {
    case Type::WrongDigit:
        return Tr::tr("%n of your digits is/are wrong.", nullptr, mistake.count);
    case Type::StruckCombination:
        return Tr::tr("No digit is wrong, but you have struck out the right combination of %n cage(s).", nullptr,
                      mistake.count);
    case Type::MissingNote:
    case Type::MissingMark:
        break;
    }
    return Tr::tr("No digit is wrong, but your notes rule out the right one for %n cell(s).", nullptr, mistake.count);
}

Explanation explain(const Position& position, const Mistake& mistake, Dose dose)
{
    Explanation result{.title = titleOf(mistake)};
    switch (dose) {
    case Dose::Technique:
        result.paragraphs = {summaryOf(mistake), Tr::tr("The puzzle itself is sound, so this can be put right.")};
        break;
    case Dose::Region:
        result.paragraphs = {whereToLook(position.geometry(), mistake)};
        result.highlights.area = position.geometry().cellsOf(mistake.house);
        break;
    case Dose::Cells:
        narrowDown(result, position, mistake);
        break;
    case Dose::Argument:
        tellAll(result, position, mistake);
        break;
    }
    return result;
}

} // namespace nonet
