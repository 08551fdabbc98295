#include "core/explain/story.h"
#include "core/model/sum_filter.h"

namespace nonet {
namespace {

QString countedCagesSentence(const Puzzle& puzzle, const HouseSum& sum, int cagesTotal)
{
    QStringList sums;
    for (const Cage& cage : puzzle.cages()) {
        if (sum.counted.containsAll(cage.cells)) {
            sums << asText(cage.sum);
        }
    }
    if (sums.size() == 1) {
        //: Total %1.
        return fill(Tr::tr("The cage with the highlighted sum makes %1."), cagesTotal);
    }
    //: A sum such as 7 + 12 as %1, total %2.
    return fill(Tr::tr("The cages with highlighted sums make %1 = %2."), sums.join(" + "), cagesTotal);
}

QString leftOverSentence(const Geometry& geometry, const HouseSum& sum, int housesTotal, int cagesTotal)
{
    const QString innies = cellNames(geometry, sum.innies).join(" + ");
    const QString outies = cellNames(geometry, sum.outies).join(" + ");
    if (sum.outies.empty()) {
        //: A sum of cells %1, numbers %2 to %4.
        return fill(Tr::tr("What they leave over is %1 = %2 − %3 = %4."), innies, housesTotal, cagesTotal, sum.total);
    }
    if (sum.innies.empty()) {
        //: A sum of cells %1, numbers %2 to %4.
        return fill(Tr::tr("What sticks out is %1 = %2 − %3 = %4."), outies, cagesTotal, housesTotal, -sum.total);
    }
    //: Cells %1, cells %2.
    const QString parts = fill(Tr::tr("They leave %1 over, and stick out at %2."), innies, outies);
    if (sum.total == 0) {
        return prose({parts, Tr::tr("The totals agree, so both parts are equal.")});
    }
    //: Total %1.
    return prose({parts, fill(sum.total > 0 ? Tr::tr("So the first part is %1 more than the second.")
                                            : /*: Total %1. */ Tr::tr("So the first part is %1 less than the second."),
                              std::abs(sum.total))});
}

QString equationOf(const Geometry& geometry, const Sum& open)
{
    const QString plus = cellNames(geometry, open.plus()).join(" + ");
    const QString minus = cellNames(geometry, open.minus).join(" + ");
    if (open.minus.empty()) {
        return fill("%1 = %2", plus, open.total);
    }
    if (open.total == 0) {
        return fill("%1 = %2", plus, minus);
    }
    return open.total > 0 ? fill("%1 = %2 + %3", plus, minus, open.total)
                          : fill("%1 = %2 + %3", minus, plus, -open.total);
}

} // namespace

Story storyOf(const Position& position, const Step& step, const HouseSum& evidence)
{
    const Geometry& geometry = position.geometry();
    const Noun houses = houseList(geometry, evidence.houses);
    const int housesTotal = evidence.houses.size() * geometry.houseSum();
    const int cagesTotal = housesTotal - evidence.total;
    const Sum open = openPartOf(evidence.equation(), position);
    const CellSet cells = open.cells;
    Story story;
    //: Houses %1.
    story.lookAt(fill(Tr::tr("Add up the cages in %1."), houses), geometry.cellsOf(evidence.houses));
    story.drawing.cages = evidence.counted;
    story.drawing.reasonCells = cells;
    story.drawing.blockers = (evidence.innies | evidence.outies) - cells;
    //: Total %1, cells %2.
    story.pattern = fill(Tr::tr("Compare the highlighted sums with %1. What does that say about %2?"), housesTotal,
                         cellList(geometry, cells));
    const QString total = evidence.houses.isSingle()
                              ? asText(housesTotal)
                              : fill("%1 × %2 = %3", evidence.houses.size(), geometry.houseSum(), housesTotal);
    //: Houses %1, total %2.
    story.argument << prose({fill(Tr::tr("The digits in %1 add up to %2."), houses, total),
                             countedCagesSentence(position.puzzle(), evidence, cagesTotal)})
                   << leftOverSentence(geometry, evidence, housesTotal, cagesTotal);
    if (story.drawing.blockers.any()) {
        //: An equation such as R1C1 + R1C2 = 9.
        story.argument << fill(Tr::tr("With the circled digits filled in, that means %1."), equationOf(geometry, open));
    }
    if (step.placements.empty()) {
        story.showCells(position, cells);
        addSumReasons(story, position, open, step.eliminations);
    }
    return story;
}

Story storyOf(const Position& position, const Step& step, const LeftoversEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const Noun lines = houseList(geometry, evidence.lines);
    const bool trimsInnies = cellsOf(step.eliminations).intersects(evidence.innies);
    const CellSet side = trimsInnies ? evidence.innies : evidence.outies;
    const CellSet other = trimsInnies ? evidence.outies : evidence.innies;
    Story story;
    //: Houses %1.
    story.lookAt(fill(Tr::tr("Look at how the regions fit in %1."), lines), geometry.cellsOf(evidence.lines));
    story.drawing.reasonCells = side | other;
    story.showCells(position, side | other);
    story.pattern = Tr::tr("The marked cells inside the shaded part match those outside it. What does that rule out?");
    story.argument << fill(/*: Houses %1, houses %2, cells %3, cells %4. */ Tr::tr(
                               "There are as many of each digit in %1 as in %2, and the cells are nearly the same. "
                               "They differ only in %3 on one side, and %4 on the other."),
                           lines, houseList(geometry, evidence.regions), cellList(geometry, evidence.innies),
                           cellList(geometry, evidence.outies))
                   << (side.isSingle() ? Tr::tr("So these two cells hold the same digit.")
                                       : Tr::tr("So both of these groups hold the same digits."));
    const DigitSet missing = position.digits().digitsIn(other) - position.digits().digitsIn(side);
    const CellSet open = side & position.openCells();
    story.argument << (missing.size() == open.size()
                           ? fill(/*: Cells %1, digits %2. */ Tr::tr("To match, %1 must take %2."),
                                  cellList(geometry, open), digitList(missing))
                           : fill(/*: Digits with “or” %1, cells with “or” %2. */ Tr::tr(
                                      "There is no room for %1 in %2."),
                                  digitChoice(digitsOf(step.eliminations)), cellChoice(geometry, other)));
    return story;
}

} // namespace nonet
