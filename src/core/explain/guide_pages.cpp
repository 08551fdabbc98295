// One page for each technique. Those of a family share what is true of all of them.

#include "core/explain/guide.h"
#include "core/logic/ladder.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"

namespace nonet {
namespace {

using enum Technique;

TechniquePage nakedSubsetPage(int size)
{
    return {
        Tr::tr("Look for %n cells of one house that have only %n different candidates between them.", nullptr, size),
        Tr::tr("Remove those digits from all other cells of the house."),
        Tr::tr("Each of the cells needs one of the digits, and there are just enough to go round. None is left for any "
               "other cell."),
        size == 2
            ? Tr::tr("Cells with two notes catch the eye. Whenever you see one, glance along its houses for a twin.")
            : Tr::tr("The cells need not all have all the digits: 12, 23 and 13 are a triple too.")};
}

TechniquePage hiddenSubsetPage(int size)
{
    return {Tr::tr("Look for %n digits that fit only in the same %n cells of a house.", nullptr, size),
            Tr::tr("Remove all other candidates from those cells."),
            Tr::tr("Each of the digits needs one of the cells, so together they fill them all."),
            Tr::tr("Count the places of each digit in a house, and compare the digits that have few.")};
}

TechniquePage fishPage(int size)
{
    return {
        Tr::tr("Take one digit. Look for %n rows in which it fits only in the same %n columns, or the other way round.",
               nullptr, size),
        Tr::tr("Remove the digit from the rest of those columns (or rows)."),
        Tr::tr(
            "Each of the rows needs the digit in a column of its own, so together they use all of those columns up."),
        size == 2
            ? Tr::tr(
                  "Select a cell with the digit to light it up in all notes, and look for the corners of a rectangle.")
            : Tr::tr("A row need not have the digit in every one of the columns. Two places are enough.")};
}

TechniquePage finnedFishPage(int size)
{
    return {Tr::tr("Take one digit. Look for %n rows in which it would fit only in %n columns, but for a few extra "
                   "places in one box: the fin.",
                   nullptr, size),
            Tr::tr("Remove the digit from the cells of those columns that see the whole fin and lie outside the rows."),
            Tr::tr("Either the digit is in the fin, or the pattern holds without it. Those cells lose the digit in "
                   "both cases."),
            Tr::tr("When a pattern almost works, do not drop it: look at the box that spoils it. Rows and columns can "
                   "swap roles.")};
}

TechniquePage turbotPage(const QString& spot, const QString& tip)
{
    return {spot, Tr::tr("Remove the digit from every cell that sees both far ends."),
            Tr::tr("The near ends see each other, so at most one has the digit. The other one's partner must have it: "
                   "a far end."),
            tip};
}

TechniquePage rectanglePage(const QString& spot, const QString& act)
{
    return {
        prose(
            {Tr::tr(
                 "Look for four cells in two rows, two columns and two boxes that could all hold the same two digits."),
             spot}),
        act,
        Tr::tr("If the four held only those two digits, you could swap them and have a second solution. A proper "
               "puzzle has one, so that must not happen."),
        Tr::tr("This relies on the puzzle having one solution. If you would rather not assume that, switch it off in "
               "the settings.")};
}

TechniquePage houseSumPage(const QString& spot, const QString& act)
{
    return {spot, act,
            Tr::tr("Every house holds each digit once, so it adds up to 45 (21 on a 6×6 board, 10 on a 4×4). What the "
                   "cages do not account for must be in the cells left over."),
            Tr::tr("Select several cages by dragging over them, and their total appears beside the board.")};
}

TechniquePage chainPage(const QString& spot, const QString& tip)
{
    return {spot, Tr::tr("Remove every candidate that clashes with both ends of the chain."),
            Tr::tr("If the first end is false, the links make the last one true. So one of the two is true, though you "
                   "do not know which."),
            tip};
}

TechniquePage alsPage(const QString& spot)
{
    return {prose({Tr::tr("An almost locked set is a group of cells in one house with one candidate more than cells."),
                   spot}),
            Tr::tr("Take another digit that the sets at the ends share, and remove it from every cell that sees all "
                   "its places in them."),
            Tr::tr("A set that loses one digit needs all its others. Only one of two linked sets can have the link, so "
                   "one of the ends must hold that digit."),
            Tr::tr("A single cell with two candidates is the smallest such set. Start from those.")};
}

TechniquePage forcingPage(const QString& spot)
{
    return {spot,
            Tr::tr("If you reach a cell without candidates, or a digit without a place, remove the candidate that you "
                   "started from."),
            Tr::tr("Every consequence was forced, so the fault can only lie with the supposition."),
            Tr::tr("Use Colour mode to mark what you suppose, and start where a candidate has many consequences.")};
}

std::optional<TechniquePage> easyPage(Technique technique)
{
    switch (technique) {
    case FullHouse:
        return {{Tr::tr("Look for a row, column or box with just one empty cell."),
                 Tr::tr("Count through the digits, and enter the one that is missing."),
                 Tr::tr("A house holds every digit once, and this is the only cell left for the last one."),
                 Tr::tr("After each digit you place, glance at its row, column and box.")}};
    case NakedSingle:
        return {
            {Tr::tr("Pick a cell whose row, column and box are well filled, and cross off every digit that it sees."),
             Tr::tr("If only one digit is left, enter it."),
             Tr::tr("The cell must hold something, and all the other digits are taken."),
             Tr::tr("With all notes filled in, these cells show just one note.")}};
    case HiddenSingle:
        return {{Tr::tr("Pick a digit and a box. Follow the rows and columns in which that digit already stands, and "
                        "see which cells of the box they leave free."),
                 Tr::tr("If only one cell is free, enter the digit there. The same works for a row or a column."),
                 Tr::tr("The house needs the digit somewhere, whatever else might fit in that cell."),
                 Tr::tr("Begin with the digit that is on the board most often.")}};
    case Pointing:
        return {{Tr::tr("Look for a box in which all the places of a digit lie in one row or column."),
                 Tr::tr("Remove the digit from the rest of that line, outside the box."),
                 Tr::tr("The box needs the digit, so it will stand on this line, and the line can have it only once."),
                 Tr::tr("When a digit has just two places in a box, note them at once. They often point.")}};
    case Claiming:
        return {{Tr::tr("Look for a row or column in which all the places of a digit lie in one box."),
                 Tr::tr("Remove the digit from the rest of that box."),
                 Tr::tr("The line needs the digit, so it will stand in this box, and the box can have it only once."),
                 Tr::tr("Lines with only a few empty cells, close together, are the place to look.")}};
    case NakedPair:
        return nakedSubsetPage(2);
    case NakedTriple:
        return nakedSubsetPage(3);
    case NakedQuad:
        return nakedSubsetPage(4);
    case HiddenPair:
        return hiddenSubsetPage(2);
    case HiddenTriple:
        return hiddenSubsetPage(3);
    case HiddenQuad:
        return hiddenSubsetPage(4);
    default:
        return std::nullopt;
    }
}

std::optional<TechniquePage> variantPage(Technique technique)
{
    const QString combinationsTip = Tr::tr("Select a cell of a cage, and its combinations appear beside the board.");
    switch (technique) {
    case CageRemainder:
        return {{Tr::tr("Look for a cage with just one empty cell."),
                 Tr::tr("Take the other digits off its sum, and enter what remains."),
                 Tr::tr("No other digit would make the sum."),
                 Tr::tr("A cage of one cell simply tells you its digit.")}};
    case UniqueCombination:
        return {{Tr::tr("Look for a cage whose sum is very small or very large for its size."),
                 Tr::tr("Keep only the digits of its one combination as notes."),
                 Tr::tr("Digits do not repeat in a cage, so such a sum can be made in only one way."),
                 Tr::tr("Learn these by heart: 3, 4, 16 and 17 in two cells; 6, 7, 23 and 24 in three.")}};
    case CageCombination:
        return {{Tr::tr("List the ways to make a cage's sum, and compare them with the candidates of its cells."),
                 Tr::tr("Remove every candidate that is in no way that still works."),
                 Tr::tr("The cage will be filled in one of those ways."), combinationsTip}};
    case CageLockedDigit:
        return {{Tr::tr("Look for a digit that is in every combination of a cage."),
                 Tr::tr("Remove it from every cell that sees all its places in the cage."),
                 Tr::tr("The digit is somewhere in the cage, whichever combination is the true one."),
                 combinationsTip}};
    case CageRequiredDigit:
        return {{Tr::tr("Look for a house in which all the places of a digit lie in one cage."),
                 Tr::tr("Drop the cage's combinations that lack the digit, and the candidates that only they needed."),
                 Tr::tr("The house needs the digit, and only the cage can supply it."),
                 Tr::tr("The 1 and the 9 fit in the fewest combinations, so try them first.")}};
    case CageConflict:
        return {{Tr::tr("Compare a cage with another cage, or a cell with few candidates, that sees all of it."),
                 Tr::tr("Drop each combination that would leave the neighbour no way to be filled."),
                 Tr::tr("Both must be filled, and they cannot share a digit."),
                 Tr::tr("Two cells of 5 are 1 + 4 or 2 + 3, so two cells of 6 in the same house cannot be 2 + 4.")}};
    case RuleOf45:
        return houseSumPage(
            Tr::tr("Look for a house that whole cages cover, but for one cell that is left over or sticks out."),
            Tr::tr("Add up the cages. The difference to the total of the house is that cell's digit."));
    case RuleOf45Block:
        return houseSumPage(
            Tr::tr("Take a few neighbouring houses together, and look for one cell that is left over or sticks out."),
            Tr::tr("Add up the cages. The difference to the total of the houses is that cell's digit."));
    case InniesOuties:
    case LargeInniesOuties:
        return houseSumPage(
            technique == InniesOuties
                ? Tr::tr("Look for houses where two cells are left over (innies) or stick out (outies).")
                : Tr::tr("Look for houses where three or four cells are left over (innies) or stick out (outies)."),
            Tr::tr("Work out their sum, and remove the candidates that cannot make it. Cells that do not see each "
                   "other may share a digit."));
    case InnieOutieDifference:
        return houseSumPage(Tr::tr("Look for houses where some cells are left over and others stick out."),
                            Tr::tr("Work out how much the two groups differ, and remove the candidates that cannot "
                                   "give that difference."));
    case LawOfLeftovers:
        return {{Tr::tr("Draw a line across a jigsaw. Look at the few cells by which the regions cross it, in either "
                        "direction."),
                 Tr::tr("Remove from each group the digits that the other group cannot have."),
                 Tr::tr("Some rows hold the same digits as that many regions. Take away the cells they share, and what "
                        "is left on both sides still matches."),
                 Tr::tr("Start at the edges of the board, where few regions cross the line.")}};
    default:
        return std::nullopt;
    }
}

std::optional<TechniquePage> oneDigitPage(Technique technique)
{
    const QString twoPlacesTip = Tr::tr("Look only at houses in which the digit has exactly two places.");
    const QString colouringTip = Tr::tr("Colour mode is made for this: right-click a note to colour it.");
    switch (technique) {
    case XWing:
        return fishPage(2);
    case Swordfish:
        return fishPage(3);
    case Jellyfish:
        return fishPage(4);
    case FinnedXWing:
        return finnedFishPage(2);
    case FinnedSwordfish:
        return finnedFishPage(3);
    case FinnedJellyfish:
        return finnedFishPage(4);
    case Skyscraper:
        return turbotPage(Tr::tr("Look for two parallel lines with two places each for a digit. The near ends line up; "
                                 "the far ends do not."),
                          Tr::tr("It is an X-Wing with one corner out of line."));
    case TwoStringKite:
        return turbotPage(
            Tr::tr("Look for a row and a column with two places each for a digit, whose near ends share a box."),
            Tr::tr("The target is where the lines through the two far ends meet."));
    case TurbotFish:
        return turbotPage(
            Tr::tr(
                "Look for two houses with two places each for a digit, where an end of one sees an end of the other."),
            twoPlacesTip);
    case EmptyRectangle:
        return {
            {Tr::tr("Pick a digit. Find a box in which all its places lie on a cross: one row and one column. Then "
                    "find a column outside the box with just two places for the digit, one of them on the row of "
                    "the cross. It works with rows and columns swapped, too."),
             Tr::tr("Go along the row of the other of the two places until you meet the column of the cross. Remove "
                    "the digit from that cell."),
             Tr::tr("If the digit is in the place on the row of the cross, the box must have it in the column of "
                    "the cross. If not, it is in the other place. The cell sees it either way."),
             Tr::tr("The name comes from the four cells of the box that are off the cross: they lack the digit, and "
                    "form a rectangle.")}};
    case SimpleColouring:
        return {{Tr::tr("Take one digit. Wherever it has just two places in a house, give them opposite colours, and "
                        "spread out from there."),
                 Tr::tr("If two cells of one colour see each other, remove that colour. Also remove the digit from any "
                        "cell that sees both colours."),
                 Tr::tr("The digit is in all cells of one colour, and in none of the other."), colouringTip}};
    case MultiColouring:
        return {{Tr::tr("Colour two separate groups of one digit, with two colours each. Look for colours of different "
                        "groups that see each other."),
                 Tr::tr("Remove the digit from cells that see both of their opposite colours. A colour that sees both "
                        "colours of the other group goes entirely."),
                 Tr::tr("Two colours that see each other are not both true, so at least one of their opposites is."),
                 colouringTip}};
    default:
        return std::nullopt;
    }
}

std::optional<TechniquePage> uniquenessPage(Technique technique)
{
    const QString removeExtra =
        Tr::tr("Remove the extra digit from every cell that sees all the corners that have it.");
    switch (technique) {
    case UniqueRectangle1:
        return rectanglePage(Tr::tr("Three corners have no other candidate."),
                             Tr::tr("Remove both digits from the fourth corner."));
    case UniqueRectangle2:
        return rectanglePage(Tr::tr("Two corners in line have the same one extra candidate, and the others none."),
                             removeExtra);
    case UniqueRectangle3:
        return rectanglePage(
            Tr::tr("Only two corners, in line, have extra candidates."),
            Tr::tr("Treat those extras as one cell, and use it in a naked pair or triple in the house they share."));
    case UniqueRectangle4:
        return rectanglePage(
            Tr::tr("Only two corners have extras, and they are the only places of one of the digits in a house."),
            Tr::tr("Remove the second digit from those two corners."));
    case UniqueRectangle5:
        return rectanglePage(Tr::tr("Two opposite corners, or three, have the same one extra candidate."), removeExtra);
    case UniqueRectangle6:
        return rectanglePage(Tr::tr("Two opposite corners have extras, and in both rows or both columns one of the "
                                    "digits fits only in the corners."),
                             Tr::tr("Remove that digit from the corners with extras."));
    case HiddenRectangle:
        return rectanglePage(Tr::tr("One corner has no extras. In the row and column of the opposite corner, one of "
                                    "the digits fits only in the corners."),
                             Tr::tr("Remove the second digit from that opposite corner."));
    case AvoidableRectangle:
        return rectanglePage(Tr::tr("You have already filled two or three of them yourself; none is a given."),
                             Tr::tr("Keep the last corner from completing the pattern. If two open corners have the "
                                    "same one way out, remove that digit from cells that see both."));
    case BugPlusOne:
        return {
            {Tr::tr("Every empty cell has two candidates, except one with three."),
             Tr::tr("In that cell, enter the candidate that appears three times in its row, column and box."),
             Tr::tr(
                 "Without it, every cell could swap to its other candidate, so there would be two solutions or none."),
             Tr::tr("BUG stands for “bivalue universal grave”. Look for it near the end of a puzzle.")}};
    default:
        return std::nullopt;
    }
}

std::optional<TechniquePage> wingOrChainPage(Technique technique)
{
    const QString pairsTip = Tr::tr("Start from cells with two candidates, and ask what each choice would force.");
    switch (technique) {
    case XyWing:
        return {{Tr::tr("Look for a cell with two candidates, say 1 and 2, that sees a cell with 1 and 3 and a cell "
                        "with 2 and 3."),
                 Tr::tr("Remove the 3 from every cell that sees both outer cells."),
                 Tr::tr("Whichever digit the middle cell takes, it turns one of the outer cells into a 3."), pairsTip}};
    case XyzWing:
        return {{Tr::tr("Look for a cell with three candidates, say 1, 2 and 3, that sees a cell with 1 and 3 and a "
                        "cell with 2 and 3."),
                 Tr::tr("Remove the 3 from every cell that sees all three."),
                 Tr::tr("The middle cell is a 3 itself, or it turns one of the outer cells into one."),
                 Tr::tr("The targets always lie close to the middle cell, usually in its box.")}};
    case WWing:
        return {{Tr::tr("Look for two cells with the same two candidates, and for a house in which one of those digits "
                        "has just two places, each seeing one of the cells."),
                 Tr::tr("Remove the other digit from every cell that sees both cells."),
                 Tr::tr("If both cells took the first digit, that house would have no place for it. So one takes the "
                        "other digit."),
                 Tr::tr("Twin cells that do not see each other are the clue.")}};
    case RemotePair:
        return {{Tr::tr("Look for four, six or eight cells with the same two candidates, each seeing the next."),
                 Tr::tr("Remove both digits from every cell that sees the two ends."),
                 Tr::tr("The digits take turns along the chain, so its ends hold one each."),
                 Tr::tr("Count the cells: with an odd number, the ends are equal and nothing follows.")}};
    case XChain:
        return chainPage(Tr::tr("Take one digit, and a house in which it has two places. If it is not in the first, it "
                                "is in the second. That takes it from a place in another such house, and so on."),
                         Tr::tr("A Skyscraper is the shortest such chain."));
    case XyChain:
        return chainPage(Tr::tr("Follow cells with two candidates, each forcing the next, until you arrive at the "
                                "digit that you ruled out in the first."),
                         Tr::tr("An XY-Wing is the shortest such chain."));
    case Aic:
        return chainPage(Tr::tr("Alternate between “if not this, then that” and “if this, then not that”, using both "
                                "cells with two candidates and digits with two places."),
                         pairsTip);
    case GroupedAic:
        return chainPage(
            Tr::tr("Build a chain in which two or three cells, where a box and a line cross, count as one place."),
            Tr::tr("When a chain is stuck at a digit with three places, see whether two of them share a box."));
    default:
        return std::nullopt;
    }
}

TechniquePage deepPage(Technique technique)
{
    switch (technique) {
    case SueDeCoq:
        return {
            Tr::tr("Where a box and a line cross, look for cells with at least two candidates too many, and for "
                   "partners in the line and in the box that share those out."),
            Tr::tr("Remove the line's share from the rest of the line, and the box's share from the rest of the box."),
            Tr::tr("Together the cells have exactly as many digits as cells, and none can be used twice. So every one "
                   "is used."),
            Tr::tr("The simplest form is two cells with 1, 2, 3 and 4, a partner with 1 and 2 in the line, and one "
                   "with 3 and 4 in the box.")};
    case AlsXz:
        return alsPage(
            Tr::tr("Look for two of them with a link: a digit whose places in one all see its places in the other."));
    case AlsXyWing:
        return alsPage(Tr::tr("Look for one that is linked to two others by different digits. A link is a digit whose "
                              "places in one set all see those in the next."));
    case AlsChain:
        return alsPage(Tr::tr(
            "Look for four or more in a row, each linked to the next by a digit that the two cannot both hold."));
    case DeathBlossom:
        return {Tr::tr("Look for a cell, the stem, each of whose candidates sees all the places of that digit in an "
                       "almost locked set, a petal."),
                Tr::tr("Take a digit that all the petals have, and remove it from every cell that sees all its places "
                       "in them."),
                Tr::tr("Whichever digit the stem takes, one petal loses it and needs all its other digits."),
                Tr::tr("Stems with two or three candidates are the only ones worth trying.")};
    case ForcingChain:
        return forcingPage(Tr::tr("Suppose a candidate is true, and follow each simple chain that starts from it."));
    case ForcingNet:
        return forcingPage(
            Tr::tr("Suppose a candidate is true, and play on with singles, letting the consequences combine."));
    case NestedForcingNet:
        return forcingPage(Tr::tr("Suppose a candidate is true. When the singles run out, rule further candidates out "
                                  "with second suppositions, and play on."));
    default:
        return {Tr::tr("No technique applies any more. This is very rare."),
                Tr::tr("Pick a cell with few candidates, try one, and undo if it fails."),
                Tr::tr("One of the candidates must be right. It is a search, though, and explains nothing."),
                Tr::tr("Check your notes first: a missing one is the more likely cause.")};
    }
}

} // namespace

TechniquePage guidePageOf(Technique technique)
{
    for (const auto family : {easyPage, variantPage, rulePageOf, oneDigitPage, uniquenessPage, wingOrChainPage}) {
        if (std::optional<TechniquePage> page = family(technique)) {
            return std::move(*page);
        }
    }
    return deepPage(technique);
}

} // namespace nonet
