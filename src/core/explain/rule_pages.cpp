// The guide's pages for the techniques that come with a rule or a board.

#include "core/explain/guide.h"
#include "core/text/tr.h"

namespace nonet {

std::optional<TechniquePage> rulePageOf(Technique technique)
{
    using enum Technique;
    const QString keepPartners = Tr::tr("Remove from the neighbour every candidate that goes with none of them.");
    const QString mustRise = Tr::tr("Every step up a thermometer adds at least 1.");
    const QString allGiven =
        Tr::tr("When all marks are given, digits that would have a mark cannot stand at an edge without one.");
    const QString arrowSum =
        Tr::tr("The digits along an arrow add up to its circle. They may repeat where they do not see each other.");
    switch (technique) {
    case SharedBox:
        return {{Tr::tr("In a Samurai, look for a line of one grid that can have a digit only in the box which it "
                        "shares with another."),
                 Tr::tr("Follow the line into the other grid, and remove the digit there."),
                 Tr::tr("The shared cells belong to both lines, and each line has the digit only once."),
                 Tr::tr("When you are stuck in one grid, see what its neighbour knows about their box.")}};
    case CommonPeer:
        return {{Tr::tr("Look for a house in which a digit has few places, and for a cell that sees them all: along a "
                        "diagonal, within a shaded region, or by a chess move."),
                 Tr::tr("Remove the digit from that cell."),
                 Tr::tr("If the cell had the digit, the house would have no place left for it."),
                 Tr::tr("With two places on a diagonal, look where the row of one meets the column of the other.")}};
    case OddOrEven:
        return {{Tr::tr("Look for a cell with a grey circle or a grey square."),
                 Tr::tr("Keep only the odd digits in a circle, and only the even ones in a square."),
                 Tr::tr("That is just what the two shapes mean."),
                 Tr::tr("A 9×9 has only four even digits, so squares are settled sooner.")}};
    case AcrossAMark:
        return {{Tr::tr("Look for a placed digit with a sign, a dot or a letter on one of its edges."),
                 Tr::tr("In the cell across the mark, keep only the digits that go with it."),
                 Tr::tr("A mark ties two cells together, and you know one of them."),
                 Tr::tr("After each digit you place, glance at its four edges.")}};
    case MarkedPair:
        return {{Tr::tr("Look for two empty cells with a mark between them, and go through the candidates of one."),
                 keepPartners, Tr::tr("Whichever candidate is the true one, the neighbour must go with it."),
                 Tr::tr("In a 9×9, a black dot never has a 5, 7 or 9 beside it, a V nothing above 4, and an X no 5.")}};
    case MissingMark:
        return {{Tr::tr("Where all marks are given, look for a placed digit with an edge that has none."),
                 Tr::tr("Remove from that neighbour the digits that would have made a mark."), allGiven,
                 Tr::tr("Bare edges are easy to overlook, and there are many more of them than marks.")}};
    case UnmarkedPair:
        return {{Tr::tr("Where all marks are given, look for a cell with two or three candidates and an edge that has "
                        "no mark."),
                 keepPartners, allGiven, Tr::tr("Beside a cell that is 4 or 6, a 5 needs a white dot either way.")}};
    case ThermometerPlace:
        return {
            {Tr::tr("Count the steps from a cell to the two ends of its thermometer, or to a digit that stands on it."),
             Tr::tr("Remove the candidates that leave too little room below or above."), mustRise,
             Tr::tr("Begin with the longest thermometer: it leaves each cell the least choice.")}};
    case ThermometerRange:
        return {
            {Tr::tr("Look for a cell on a thermometer that has lost its smallest or its largest candidates."),
             Tr::tr("Count on from its least candidate towards the tip, or back from its greatest towards the bulb."),
             mustRise, Tr::tr("Whenever a cell loses a candidate at either end, go along its thermometer again.")}};
    case ArrowRemainder:
        return {{Tr::tr("Look for an arrow with just one empty cell, in its circle or along its shaft."),
                 Tr::tr("Enter the digit that makes the sum right."), arrowSum,
                 Tr::tr("The cell with the arrow's head counts too.")}};
    case ArrowRange:
        return {{Tr::tr("Add up the least that the cells along an arrow can hold, and then the most."),
                 Tr::tr("Keep the circle within that range. The other way round, the circle limits what is left for "
                        "each cell."),
                 arrowSum, Tr::tr("Three cells that see each other make at least 1 + 2 + 3 = 6.")}};
    case ArrowCombination:
        return {{Tr::tr("List the ways to make an arrow's sum from the candidates of its cells."),
                 Tr::tr("Remove every candidate that is in no way that still works."), arrowSum,
                 Tr::tr("Go through the candidates of the circle one by one.")}};
    case MarkLockedDigit:
        return {{Tr::tr("Look for a digit that is in every way to fill a marked pair, a thermometer or an arrow."),
                 Tr::tr("Remove it from every cell that sees all its places there."),
                 Tr::tr("The digit is in one of those places, whichever way is the true one."),
                 Tr::tr("A black dot with only 2, 4 and 8 left always has the 4.")}};
    default:
        return std::nullopt;
    }
}

QString adviceOn(Variant variant)
{
    switch (variant) {
    case Variant::Classic:
        break;
    case Variant::Jigsaw:
        return Tr::tr(
            "Long, thin regions run along rows and columns. A digit in such a line rules out most of the region.");
    case Variant::Killer:
        return Tr::tr("Begin with the cages whose sums are very small or very large, then add up the cages of whole "
                      "rows, columns and boxes.");
    case Variant::Diagonal:
        return Tr::tr(
            "Scan the diagonals like two more rows. The middle box has five cells on them, and sees the most.");
    case Variant::Windoku:
        return Tr::tr(
            "Scan the four windows like boxes. Each reaches into four boxes, and carries their digits across.");
    case Variant::Samurai:
        return Tr::tr("Solve one grid as far as it goes, then carry the shared box into the next. A row ends at the "
                      "edge of its own grid.");
    case Variant::OddEven:
        return Tr::tr("When you look for the place of an even digit, the circles are all blocked, and for an odd one "
                      "the squares.");
    case Variant::GreaterThan:
        return Tr::tr("Look for the smallest and the largest digit of each box: no sign can open towards the one, or "
                      "point at the other.");
    case Variant::Consecutive:
        return Tr::tr("Cells in line with dots between them count up or down. And mind the edges that have no dot.");
    case Variant::Kropki:
        return Tr::tr("Begin with the black dots, which allow few digits. Between a 1 and a 2, either dot may stand.");
    case Variant::Xv:
        return Tr::tr("A V is 1 and 4, or 2 and 3. Two of them in one box use up all four digits.");
    case Variant::Thermo:
        return Tr::tr("Only a bulb can hold the 1, and only a tip the largest digit. The steps may be greater than 1.");
    case Variant::Arrow:
        return Tr::tr("Large digits go in the circles, and seldom along the arrows. Begin with the longest.");
    case Variant::AntiKnight:
        return Tr::tr("A knight moves two cells in one direction, and one to the side. Select a cell, and all that it "
                      "sees is shaded.");
    case Variant::AntiKing:
        return Tr::tr("The rule matters where boxes meet: a digit at the edge of its box reaches into the next.");
    case Variant::ExtraRegions:
        return Tr::tr("Cells that are shaded alike belong together, even where they do not touch.");
    }
    return Tr::tr("Take one digit, and see in which boxes the rows and columns leave it only one cell.");
}

} // namespace nonet
