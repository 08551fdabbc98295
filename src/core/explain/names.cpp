#include "core/explain/names.h"

#include "core/text/phrases.h"

namespace nonet {
namespace {

struct Naming {
    QString name;
    QString announcement;
};

Naming namingOfRectangle(int type)
{
    return {fill(Tr::tr("Unique Rectangle %1"), type), Tr::tr("There is a Unique Rectangle on the board.")};
}

Naming namingOf(Technique technique, int houseSum)
{
    using enum Technique;
    switch (technique) {
    case FullHouse:
        return {Tr::tr("Full House"), Tr::tr("A row, column or box has just one empty cell left.")};
    case NakedSingle:
        return {Tr::tr("Naked Single"), Tr::tr("There is a cell in which only one digit fits.")};
    case CageRemainder:
        return {Tr::tr("Cage Remainder"), Tr::tr("A cage has just one empty cell left.")};
    case UniqueCombination:
        return {Tr::tr("Unique Combination"), Tr::tr("There is a cage whose sum can be made in only one way.")};
    case HiddenSingle:
        return {Tr::tr("Hidden Single"), Tr::tr("A digit has only one place left in a row, column or box.")};
    case CageCombination:
        return {Tr::tr("Cage Combination"), Tr::tr("A cage has candidates that cannot help to make its sum.")};
    case RuleOf45:
        //: What a house adds up to, such as 45.
        return {fill(Tr::tr("Rule of %1"), houseSum),
                Tr::tr("Adding up the cages of one row, column or box reveals a digit.")};
    case Pointing:
        return {Tr::tr("Pointing"), Tr::tr("Inside one box, a digit is confined to a single row or column.")};
    case Claiming:
        return {Tr::tr("Claiming"), Tr::tr("Along one row or column, a digit is confined to a single box.")};
    case CageLockedDigit:
        return {Tr::tr("Digit Locked in a Cage"),
                Tr::tr("A cage needs a certain digit, and keeps it from its neighbours.")};
    case CageRequiredDigit:
        return {Tr::tr("Digit Forced into a Cage"),
                Tr::tr("A row, column or box can have a digit only inside one cage.")};
    case NakedPair:
        return {Tr::tr("Naked Pair"), Tr::tr("There is a Naked Pair: two cells that share the same two candidates.")};
    case NakedTriple:
        return {Tr::tr("Naked Triple"),
                Tr::tr("There is a Naked Triple: three cells with only three candidates between them.")};
    case HiddenPair:
        return {Tr::tr("Hidden Pair"),
                Tr::tr("There is a Hidden Pair: two digits that fit only in the same two cells.")};
    case HiddenTriple:
        return {Tr::tr("Hidden Triple"),
                Tr::tr("There is a Hidden Triple: three digits that fit only in three cells.")};
    case RuleOf45Block:
        //: What a house adds up to, such as 45.
        return {fill(Tr::tr("Rule of %1, Several Houses"), houseSum),
                Tr::tr("Adding up the cages of a few neighbouring rows, columns or boxes reveals a digit.")};
    case InniesOuties:
        return {Tr::tr("Innies and Outies"), Tr::tr("Adding up cages reveals the sum of two cells.")};
    case XWing:
        return {Tr::tr("X-Wing"), Tr::tr("There is an X-Wing on the board.")};
    case Skyscraper:
        return {Tr::tr("Skyscraper"), Tr::tr("There is a Skyscraper on the board.")};
    case TwoStringKite:
        return {Tr::tr("Two-String Kite"), Tr::tr("There is a Two-String Kite on the board.")};
    case LawOfLeftovers:
        return {Tr::tr("Law of Leftovers"), Tr::tr("The shapes of the regions force two groups of cells to match.")};
    case XyWing:
        return {Tr::tr("XY-Wing"), Tr::tr("There is an XY-Wing on the board.")};
    case XyzWing:
        return {Tr::tr("XYZ-Wing"), Tr::tr("There is an XYZ-Wing on the board.")};
    case WWing:
        return {Tr::tr("W-Wing"), Tr::tr("There is a W-Wing on the board.")};
    case CageConflict:
        return {Tr::tr("Cage Conflict"), Tr::tr("One way to fill a cage would leave a neighbour with nothing.")};
    case LargeInniesOuties:
        return {Tr::tr("Large Innies and Outies"), Tr::tr("Adding up cages reveals the sum of three or four cells.")};
    case Swordfish:
        return {Tr::tr("Swordfish"), Tr::tr("There is a Swordfish on the board.")};
    case NakedQuad:
        return {Tr::tr("Naked Quad"),
                Tr::tr("There is a Naked Quad: four cells with only four candidates between them.")};
    case HiddenQuad:
        return {Tr::tr("Hidden Quad"), Tr::tr("There is a Hidden Quad: four digits that fit only in four cells.")};
    case Jellyfish:
        return {Tr::tr("Jellyfish"), Tr::tr("There is a Jellyfish on the board.")};
    case TurbotFish:
        return {Tr::tr("Turbot Fish"), Tr::tr("There is a Turbot Fish on the board.")};
    case EmptyRectangle:
        return {Tr::tr("Empty Rectangle"), Tr::tr("There is an Empty Rectangle on the board.")};
    case UniqueRectangle1:
        return namingOfRectangle(1);
    case UniqueRectangle2:
        return namingOfRectangle(2);
    case UniqueRectangle3:
        return namingOfRectangle(3);
    case UniqueRectangle4:
        return namingOfRectangle(4);
    case UniqueRectangle5:
        return namingOfRectangle(5);
    case UniqueRectangle6:
        return namingOfRectangle(6);

    case HiddenRectangle:
        return {Tr::tr("Hidden Rectangle"), Tr::tr("There is a Hidden Rectangle on the board.")};
    case AvoidableRectangle:
        return {Tr::tr("Avoidable Rectangle"),
                Tr::tr("Some digits that you placed are part of an Avoidable Rectangle.")};
    case BugPlusOne:
        return {Tr::tr("BUG+1"),
                Tr::tr("Nearly every empty cell has just two candidates, and that is a clue in itself.")};
    case RemotePair:
        return {Tr::tr("Remote Pair"),
                Tr::tr("There is a Remote Pair: a chain of cells with the same two candidates.")};
    case FinnedXWing:
        return {Tr::tr("Finned X-Wing"), Tr::tr("There is an X-Wing with a fin on the board.")};
    case FinnedSwordfish:
        return {Tr::tr("Finned Swordfish"), Tr::tr("There is a Swordfish with a fin on the board.")};
    case FinnedJellyfish:
        return {Tr::tr("Finned Jellyfish"), Tr::tr("There is a Jellyfish with a fin on the board.")};
    case MultiColouring:
        return {Tr::tr("Multi-Colouring"), Tr::tr("Colouring two groups of places of one digit will help here.")};
    case XChain:
        return {Tr::tr("X-Chain"), Tr::tr("There is an X-Chain: a chain that follows one digit.")};
    case XyChain:
        return {Tr::tr("XY-Chain"), Tr::tr("There is an XY-Chain: a chain of cells with two candidates each.")};
    case SueDeCoq:
        return {Tr::tr("Sue de Coq"),
                Tr::tr("There is a Sue de Coq: a few cells that share out their digits between two houses.")};
    case AlsXz:
        return {Tr::tr("ALS-XZ"), Tr::tr("Two almost locked sets work together here.")};
    case Aic:
        return {Tr::tr("Alternating Chain"), Tr::tr("There is a chain that moves between cells and between digits.")};
    case GroupedAic:
        return {Tr::tr("Grouped Chain"), Tr::tr("There is a chain in which a group of cells acts as one.")};
    case AlsXyWing:
        return {Tr::tr("ALS-XY-Wing"), Tr::tr("Three almost locked sets work together here.")};
    case AlsChain:
        return {Tr::tr("ALS Chain"), Tr::tr("There is a chain of almost locked sets.")};
    case DeathBlossom:
        return {Tr::tr("Death Blossom"), Tr::tr("Every candidate of one cell locks a set, with the same result.")};
    case ForcingChain:
        return {Tr::tr("Forcing Chain"), Tr::tr("One candidate sets off chains that end in a contradiction.")};
    case ForcingNet:
        return {Tr::tr("Forcing Net"), Tr::tr("One candidate has consequences that together end in a contradiction.")};
    case NestedForcingNet:
        return {Tr::tr("Nested Forcing Net"),
                Tr::tr("This is as hard as Sudoku gets: it takes one supposition inside another.")};
    case SimpleColouring:
        return {Tr::tr("Simple Colouring"), Tr::tr("Colouring the places of one digit in two colours will help here.")};
    case InnieOutieDifference:
        return {Tr::tr("Innie-Outie Difference"),
                Tr::tr("Adding up cages reveals how much some cells differ from others.")};
    case SharedBox:
        return {Tr::tr("Shared Box"), Tr::tr("Where two grids overlap, one of them settles something for the other.")};
    case CommonPeer:
        return {Tr::tr("Seen From Every Place"),
                Tr::tr("A cell sees all the places that a digit has left somewhere else.")};
    case OddOrEven:
        return {Tr::tr("Odd or Even"), Tr::tr("A grey circle or square rules out some digits.")};
    case AcrossAMark:
        return {Tr::tr("Across a Mark"), Tr::tr("A digit has a mark beside it, which narrows its neighbour down.")};
    case MarkedPair:
        return {Tr::tr("Marked Pair"), Tr::tr("Two empty cells with a mark between them narrow each other down.")};
    case MissingMark:
        return {Tr::tr("No Mark"), Tr::tr("Beside a digit there is no mark, and that says something too.")};
    case UnmarkedPair:
        return {Tr::tr("Unmarked Pair"),
                Tr::tr("A cell with few candidates narrows down a neighbour that it has no mark with.")};
    case ThermometerPlace:
        return {Tr::tr("Place on a Thermometer"),
                Tr::tr("Counting the steps along a thermometer narrows a cell down.")};
    case ThermometerRange:
        return {Tr::tr("Thermometer Range"),
                Tr::tr("The candidates of one cell on a thermometer set a limit for another.")};
    case ArrowRemainder:
        return {Tr::tr("Arrow Remainder"), Tr::tr("An arrow has just one empty cell left.")};
    case ArrowRange:
        return {Tr::tr("Arrow Range"), Tr::tr("The least or the greatest sum of an arrow rules something out.")};
    case ArrowCombination:
        return {Tr::tr("Arrow Combination"), Tr::tr("An arrow has candidates that cannot help to make its sum.")};
    case MarkLockedDigit:
        return {Tr::tr("Digit Locked in a Pair or Line"),
                Tr::tr("A marked pair or a line needs a certain digit, and keeps it from its neighbours.")};
    case Trial:
        break;
    }
    return {Tr::tr("Trial"), Tr::tr("None of the techniques I know applies here. It is time to try a digit and see.")};
}

QString killerQuestion(int rung)
{
    switch (rung) {
    case 1:
        return Tr::tr("Or has a cage one empty cell left, or only one way to make its sum?");
    case 2:
        return Tr::tr("Or does a cage's sum rule out a candidate, or do the cages of one house leave one cell over?");
    case 3:
        return Tr::tr("Or is a digit locked in a cage?");
    case 5:
        return Tr::tr("Or do the cages of some houses leave one or two cells over?");
    case 7:
        return Tr::tr("Or do two cages conflict, or leave three or four cells over?");
    case 8:
        return Tr::tr("Or does the difference between innies and outies help?");
    default:
        return {};
    }
}

/// The questions that the rules of a puzzle add to a rung, beyond those about cages.
QStringList questionsOfRules(int rung, const Puzzle& puzzle)
{
    const Ruleset& rules = puzzle.ruleset();
    const bool hasPairs = !puzzle.constraints().pairs.empty();
    const bool hasArrows = rules.has<Arrow>();
    const auto when = [](bool applies, const QString& question) { return applies ? question : QString(); };
    switch (rung) {
    case 1:
        return {when(rules.has<Parity>(), Tr::tr("Or does a grey circle or square rule out a candidate?")),
                when(rules.has<EdgeMark>() || rules.has<Unmarked>(),
                     Tr::tr("Or does a placed digit narrow down its neighbour?")),
                when(rules.has<Thermometer>(), Tr::tr("Or does counting along a thermometer rule out a candidate?")),
                when(hasArrows, Tr::tr("Or has an arrow one empty cell left?"))};
    case 2:
        return {when(rules.has<EdgeMark>(), Tr::tr("Or do the candidates at a mark narrow each other down?")),
                when(rules.has<Thermometer>() || hasArrows,
                     Tr::tr("Or is a candidate too small or too large for its line?"))};
    case 3:
        return {when(puzzle.hasFurtherPeers(), Tr::tr("Or does a cell see all the places of a digit?")),
                when(rules.has<Unmarked>(),
                     Tr::tr("Or do the candidates of a cell narrow down a neighbour without a mark?")),
                when(hasPairs || hasArrows,
                     Tr::tr("Or do the ways to fill a pair or a line all need one digit, or leave one out?"))};
    default:
        return {};
    }
}

/// "a row", "a column", the regions, and then what else the board has.
QStringList houseKindsOf(const Geometry& geometry)
{
    const HouseSet extra = geometry.houses(HouseKind::Extra);
    const HouseSet diagonals = filtered(extra, [&](HouseId house) { return isDiagonal(geometry.shapeOf(house)); });
    QStringList kinds{/*: One of several kinds of house, after “in”. */ Tr::tr("a row"), Tr::tr("a column"),
                      geometry.hasBoxes() ? Tr::tr("a box") : Tr::tr("an outlined region")};
    if (diagonals.any()) {
        kinds << Tr::tr("a diagonal");
    }
    if (diagonals != extra) {
        kinds << Tr::tr("a shaded region");
    }
    return kinds;
}

/// For a board with diagonals or shaded regions, of which the usual sentences do not speak.
std::optional<QString> announcementWithExtraHouses(Technique technique, const Geometry& geometry)
{
    QStringList lines = houseKindsOf(geometry);
    const QString any = choiceOf(lines);
    const QString region = lines.takeAt(2);
    switch (technique) {
    case Technique::FullHouse:
        return fill(/*: Kinds of house with “or”. */ Tr::tr("There is just one empty cell left in %1."), any);
    case Technique::HiddenSingle:
        return fill(/*: Kinds of house with “or”. */ Tr::tr("A digit has only one place left in %1."), any);
    case Technique::Pointing:
        return fill(/*: Kinds of house with “or”, twice. */ Tr::tr("All the places of a digit in %1 also lie in %2."),
                    region, choiceOf(lines));
    case Technique::Claiming:
        return fill(Tr::tr("All the places of a digit in %1 also lie in %2."), choiceOf(lines), region);
    case Technique::CageRequiredDigit:
        return fill(/*: Kinds of house with “or”. */ Tr::tr("All the places of a digit in %1 lie in one cage."), any);
    default:
        return std::nullopt;
    }
}

} // namespace

QString levelName(Level level)
{
    const std::array names{Tr::tr("Beginner"), Tr::tr("Easy"),   Tr::tr("Medium"),
                           Tr::tr("Hard"),     Tr::tr("Expert"), Tr::tr("Extreme")};
    return names[static_cast<int>(level) - 1];
}

QString levelSummary(Level level)
{
    const std::array summaries{Tr::tr("One cell at a time"),       Tr::tr("Find a digit's only place"),
                               Tr::tr("Notes, pairs and triples"), Tr::tr("Wings and small patterns"),
                               Tr::tr("Large patterns"),           Tr::tr("Long chains of reasoning")};
    return summaries[static_cast<int>(level) - 1];
}

QString boardName(Variants variants, int size)
{
    return variants.has(Variant::Samurai) ? variantName(variants)
                                          : fill(/*: A variant and a size, as in “Classic 9×9”. */ Tr::tr("%1 %2"),
                                                 variantName(variants), sizeName(size));
}

QString kindName(const Kind& kind)
{
    return fill("%1 · %2", levelName(kind.level), boardName(kind.variants, kind.size));
}

QString techniqueName(Technique technique, const Geometry& geometry)
{
    return namingOf(technique, geometry.houseSum()).name;
}

QString announcementOf(Technique technique, const Geometry& geometry)
{
    QString usual = namingOf(technique, 0).announcement;
    if (geometry.houses(HouseKind::Extra).any()) {
        if (const std::optional<QString> own = announcementWithExtraHouses(technique, geometry)) {
            return *own;
        }
    }
    if (geometry.hasBoxes()) {
        return usual;
    }
    // A jigsaw has no boxes to speak of.
    switch (technique) {
    case Technique::FullHouse:
        return Tr::tr("A row, column or region has just one empty cell left.");
    case Technique::HiddenSingle:
        return Tr::tr("A digit has only one place left in a row, column or region.");
    case Technique::Pointing:
        return Tr::tr("Inside one region, a digit is confined to a single row or column.");
    case Technique::Claiming:
        return Tr::tr("Along one row or column, a digit is confined to a single region.");
    case Technique::RuleOf45:
        return Tr::tr("Adding up the cages of one row, column or region reveals a digit.");
    case Technique::RuleOf45Block:
        return Tr::tr("Adding up the cages of a few neighbouring rows, columns or regions reveals a digit.");
    case Technique::CageRequiredDigit:
        return Tr::tr("A row, column or region can have a digit only inside one cage.");
    default:
        return usual;
    }
}

QString rungName(int rung)
{
    const std::array<QString, kRungCount> names{Tr::tr("One candidate left"),
                                                Tr::tr("One place left"),
                                                Tr::tr("Locked digits"),
                                                Tr::tr("Naked pairs, triples"),
                                                Tr::tr("Hidden pairs, triples"),
                                                Tr::tr("Small patterns"),
                                                Tr::tr("Wings"),
                                                Tr::tr("Large patterns"),
                                                Tr::tr("Chains, or a trial")};
    return names[rung - 1];
}

QString rungQuestion(int rung, const Puzzle& puzzle)
{
    const bool boxes = puzzle.geometry().hasBoxes();
    QString onePlace = boxes ? Tr::tr("Does a digit have one place left in a row, column or box?")
                             : Tr::tr("Does a digit have one place left in a row, column or region?");
    if (puzzle.geometry().houses(HouseKind::Extra).any()) {
        onePlace = fill(/*: Kinds of house with “or”. */ Tr::tr("Does a digit have one place left in %1?"),
                        choiceOf(houseKindsOf(puzzle.geometry())));
    }
    const std::array<QString, kRungCount> questions{Tr::tr("Is there a cell in which only one digit fits?"),
                                                    onePlace,
                                                    boxes
                                                        ? Tr::tr("Is a digit locked where a box and a line cross?")
                                                        : Tr::tr("Is a digit locked where a region and a line cross?"),
                                                    Tr::tr("Is there a naked pair or triple?"),
                                                    Tr::tr("Is there a hidden pair or triple?"),
                                                    Tr::tr("Does one digit form a small pattern?"),
                                                    Tr::tr("Is there a wing?"),
                                                    Tr::tr("Is there a large pattern, a colouring or a rectangle?"),
                                                    Tr::tr("Is it time for a chain, or to try and see?")};
    QStringList parts{questions[rung - 1]};
    parts << questionsOfRules(rung, puzzle);
    if (!puzzle.cages().empty()) {
        parts << killerQuestion(rung);
    }
    if (!boxes && rung == 6) {
        parts << Tr::tr("Or does the law of leftovers apply?");
    }
    return prose(parts);
}

} // namespace nonet
