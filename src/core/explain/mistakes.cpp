#include "core/explain/explain.h"
#include "core/text/phrases.h"

namespace nonet {

Explanation explain(const Geometry& geometry, const Mistake& mistake, Dose dose)
{
    const bool wrong = mistake.type == Mistake::Type::WrongDigit;
    const QString cell = cellName(geometry, mistake.cell);
    Explanation result{.title = wrong ? Tr::tr("Something is wrong") : Tr::tr("A note is missing")};
    switch (dose) {
    case Dose::Technique:
        result.paragraphs = {wrong ? Tr::tr("One of the digits you entered is wrong. The puzzle itself is sound, so "
                                            "this can be put right.")
                                   : Tr::tr("Your digits are all right, and the puzzle is sound. But somewhere your "
                                            "notes leave out the digit that belongs there.")};
        break;
    case Dose::Region:
        result.paragraphs = {fill(wrong ? Tr::tr("Check your digits in %1.") : Tr::tr("Check your notes in %1."),
                                  houseName(geometry, mistake.house))};
        result.highlights.area = geometry.cellsOf(mistake.house);
        break;
    case Dose::Cells:
        result.paragraphs = {
            mistake.suspects.isSingle()
                ? Tr::tr("There is only one cell there that it could be. Have a close look at it.")
                : fill(Tr::tr("It is in one of these cells: %1."), cellChoice(geometry, mistake.suspects))};
        result.highlights.area = geometry.cellsOf(mistake.house);
        result.highlights.reasonCells = mistake.suspects;
        break;
    case Dose::Argument:
        result.highlights.targetCells = {mistake.cell};
        if (wrong) {
            result.paragraphs = {fill(Tr::tr("The %1 in %2 does not belong there. Anything you worked out from it may "
                                             "be off as well."),
                                      mistake.digit, cell)};
            result.conclusion = fill(Tr::tr("Erase %1."), cell);
        } else {
            result.paragraphs = {
                fill(Tr::tr("Nothing rules out the %1 in %2. A note is easily lost, and no harm is done."),
                     mistake.digit, cell)};
            result.conclusion = fill(Tr::tr("Put the %1 back among the notes of %2."), mistake.digit, cell);
        }
        break;
    }
    return result;
}

} // namespace nonet
