#include "core/explain/rule_sentences.h"

#include "core/text/phrases.h"

namespace nonet {
namespace {

QString statementOf(Relation relation)
{
    switch (relation) {
    case Relation::Less:
        return Tr::tr("A sign between two cells points at the smaller digit.");
    case Relation::Consecutive:
        return Tr::tr("Digits with a white dot between them differ by 1.");
    case Relation::Double:
        return Tr::tr("At a black dot, one digit is twice the other.");
    case Relation::SumFive:
        return Tr::tr("Digits with a V between them add up to 5.");
    case Relation::SumTen:
        break;
    }
    return Tr::tr("Digits with an X between them add up to 10.");
}

QString statementOf(const Unmarked& unmarked)
{
    if (unmarked.relations == kDots) {
        return Tr::tr("Neighbours without a dot do not differ by 1, and neither is twice the other.");
    }
    if (unmarked.relations == kLetters) {
        return Tr::tr("Neighbours without a letter add up to neither 5 nor 10.");
    }
    if (unmarked.family() == kLetters) {
        return fill(/*: The total 5 or 10. */ Tr::tr("Neighbours without a letter do not add up to %1."),
                    unmarked.relations.contains(Relation::SumFive) ? 5 : 10);
    }
    return unmarked.relations.contains(Relation::Consecutive)
               ? Tr::tr("Neighbours without a dot do not differ by 1.")
               : Tr::tr("Of neighbours without a dot, neither is twice the other.");
}

QString statementOf(const AntiChess& chess)
{
    return chess.piece == AntiChess::Piece::Knight
               ? Tr::tr("Cells that are a knight's move apart hold different digits.")
               : Tr::tr("Cells that touch, even at a corner, hold different digits.");
}

QString statementOfHouses(const Ruleset& ruleset)
{
    const Layout& layout = ruleset.layout;
    const std::vector<Regions> regions = ruleset.all<Regions>();
    if (!layout.isOneGrid()) {
        return Tr::tr(
            "Each of the five grids is a Sudoku of its own, and the four boxes where they overlap count for both.");
    }
    if (!regions.empty() && !layout.areBoxes(regions.front().labels)) {
        return fill(Tr::tr("Every row, column and outlined region gets each digit from 1 to %1 once."),
                    digitName(layout.size));
    }
    return fill(Tr::tr("Every row, column and box gets each digit from 1 to %1 once."), digitName(layout.size));
}

QString markName(Relation relation)
{
    switch (relation) {
    case Relation::Less:
        return /*: Two cells. This and the other names of marks may list further forms, as “row %1” may. */ Tr::tr(
            "the sign between %1");
    case Relation::Consecutive:
        return /*: Two cells. */ Tr::tr("the white dot between %1");
    case Relation::Double:
        return /*: Two cells. */ Tr::tr("the black dot between %1");
    case Relation::SumFive:
        return /*: Two cells. */ Tr::tr("the V between %1");
    case Relation::SumTen:
        break;
    }
    return /*: Two cells. */ Tr::tr("the X between %1");
}

QString describeClash(const Geometry& geometry, const Grid& digits, const Clash& clash, const Cage& cage)
{
    if (clash.reason.type == Reason::Type::Distinct) {
        //: Digit %1, cells %2.
        return fill(Tr::tr("The %1 may appear only once in a cage, but stands in %2."), digitName(clash.digit),
                    cellList(geometry, clash.cells));
    }
    const QString corner = cellName(geometry, cage.cells.first());
    if (digits.filledCells().containsAll(cage.cells)) {
        //: Cell %1, total %2, total %3.
        return fill(Tr::tr("The cage at %1 must add up to %2, but its digits make %3."), corner, cage.sum,
                    digits.sumIn(cage.cells));
    }
    if (digits.filledCells().intersects(cage.cells)) {
        //: Cell %1, total %2.
        return fill(Tr::tr("The cage at %1 cannot make its sum of %2 with the digits that are in it."), corner,
                    cage.sum);
    }
    //: Cell %1, total %2.
    return fill(Tr::tr("The cage at %1 has an impossible sum: %n different digit(s) cannot add up to %2.", nullptr,
                       cage.cells.size()),
                corner, cage.sum);
}

QString describeClash(const Geometry& geometry, const Clash& clash, const Thermometer& thermometer)
{
    const Noun name = nameOf(geometry, thermometer);
    if (std::ssize(thermometer.cells) > geometry.size()) {
        return fill(/*: A thermometer. */ Tr::tr("There are too few digits for %1."), name);
    }
    return fill(/*: A thermometer %1, cells %2. */ Tr::tr(
                    "The digits must rise at every step along %1. With what stands in %2, they cannot."),
                name, cellList(geometry, clash.cells));
}

/// As seen from one of its cells.
QString spokenMark(const Geometry& geometry, const EdgeMark& mark, Cell cell)
{
    if (mark.relation != Relation::Less) {
        return nameOf(geometry, mark).in();
    }
    return cell == mark.ends[0] ? fill(/*: Cell %1. */ Tr::tr("less than %1"), cellName(geometry, mark.ends[1]))
                                : fill(/*: Cell %1. */ Tr::tr("greater than %1"), cellName(geometry, mark.ends[0]));
}

QString pathOf(const Geometry& geometry, const std::vector<Cell>& cells)
{
    QStringList names;
    for (const Cell cell : cells) {
        names << cellName(geometry, cell);
    }
    return listOf(names);
}

QStringList sentencesOf(const Ruleset& ruleset)
{
    const Overloaded state{
        [](const Regions&) { return QString(); },
        [](const Cage& cage) {
            return cage.sum != 0 ? Tr::tr("The digits in a dashed cage all differ, and add up to its small number.")
                                 : Tr::tr("In a cage without a number, the digits only have to differ.");
        },
        [](const ExtraHouse&) { return Tr::tr("Each shaded region gets every digit once, too."); },
        [](const Diagonal&) { return Tr::tr("Each marked diagonal gets every digit once, too."); },
        [](const AntiChess& chess) { return statementOf(chess); },
        [](const Parity& parity) {
            return parity.isOdd ? Tr::tr("A grey circle holds an odd digit.")
                                : Tr::tr("A grey square holds an even digit.");
        },
        [](const EdgeMark& mark) { return statementOf(mark.relation); },
        [](const Unmarked& unmarked) { return statementOf(unmarked); },
        [](const Thermometer&) { return Tr::tr("Along a thermometer, the digits rise from the bulb."); },
        [](const Arrow& arrow) {
            return arrow.circle.size() == 1
                       ? Tr::tr("The digits along an arrow add up to the one in its circle.")
                       : Tr::tr("The digits along an arrow add up to the number that its oval spells.");
        },
    };
    QStringList sentences{statementOfHouses(ruleset)};
    for (const Rule& rule : ruleset.rules) {
        sentences << std::visit(state, rule);
    }
    sentences.removeDuplicates();
    return sentences;
}

} // namespace

QString statementOf(const Ruleset& ruleset)
{
    QStringList sentences = sentencesOf(ruleset);
    if (ruleset.all<ExtraHouse>().size() > 1 && variantsOf(ruleset).has(Variant::ExtraRegions)) {
        sentences << Tr::tr("Where shaded regions are hard to tell apart, each has a small shape in its cells.");
    }
    if (relationsOf(variantsOf(ruleset)).without(Relation::Less).any() && !ruleset.has<Unmarked>()) {
        sentences << Tr::tr("An edge without a mark says nothing.");
    }
    return prose(sentences);
}

QString statementOf(Variants variants, int size)
{
    // One rule of each sort stands for all of them.
    Ruleset ruleset = fixedRulesOf(variants, size);
    std::vector<Rule> sorts{Regions(), Cage{1}, ExtraHouse(), Parity{true}, Parity{false}, Thermometer(), Arrow{{0}}};
    for (const Relation relation : relationsOf(variants)) {
        sorts.emplace_back(EdgeMark{relation});
    }
    std::ranges::copy_if(sorts, std::back_inserter(ruleset.rules),
                         [&](const Rule& rule) { return belongsTo(variants, rule); });
    const bool hasMarksToMiss = relationsOf(variants).without(Relation::Less).any();
    return prose(sentencesOf(ruleset) << (hasMarksToMiss ? Tr::tr("Each puzzle says whether all its marks are given.")
                                                         : QString()));
}

Noun nameOf(const Geometry& geometry, const Rule& rule, CellSet cells)
{
    const auto at = [&](Cell cell) { return cellName(geometry, cell); };
    const Overloaded name{
        [](const Regions&) { return Noun(Tr::tr("the shape of the regions")); },
        [&](const Cage& cage) { return Noun(/*: Cell %1. */ Tr::tr("the cage at %1"), at(cage.cells.first())); },
        [&](const ExtraHouse& house) {
            return Noun(/*: Cell %1. */ Tr::tr("the shaded region at %1"), at(house.cells.first()));
        },
        [](const Diagonal& diagonal) {
            return Noun(/*: An arrow that shows which of the two it is. */ Tr::tr("the diagonal %1"),
                        diagonal.rises ? "↗" : "↘");
        },
        [](const AntiChess& chess) {
            return Noun(chess.piece == AntiChess::Piece::Knight ? Tr::tr("the anti-knight rule")
                                                                : Tr::tr("the anti-king rule"));
        },
        [&](const Parity& parity) {
            return Noun(parity.isOdd ? /*: Cell %1. */ Tr::tr("the grey circle in %1")
                                     : /*: Cell %1. */ Tr::tr("the grey square in %1"),
                        at(parity.cell));
        },
        [&](const EdgeMark& mark) { return Noun(markName(mark.relation), cellList(geometry, mark.cells())); },
        [&](const Unmarked& unmarked) {
            if (cells.empty()) {
                return Noun(Tr::tr("the rule that all marks are given"));
            }
            return Noun(unmarked.family() == kDots ? /*: Two cells. */ Tr::tr("the lack of a dot between %1")
                                                   : /*: Two cells. */ Tr::tr("the lack of a letter between %1"),
                        cellList(geometry, cells));
        },
        [&](const Thermometer& thermometer) {
            return Noun(/*: The cell of its bulb. */ Tr::tr("the thermometer from %1"), at(thermometer.cells.front()));
        },
        [&](const Arrow& arrow) {
            return Noun(/*: The cell of its circle. */ Tr::tr("the arrow from %1"), at(arrow.circle.front()));
        },
    };
    return std::visit(name, rule);
}

QString meaningOf(const Puzzle& puzzle, const Pair& pair)
{
    const Geometry& geometry = puzzle.geometry();
    const Rule& rule = puzzle.ruleset().rules[pair.rule];
    if (const auto* unmarked = std::get_if<Unmarked>(&rule)) {
        return statementOf(*unmarked);
    }
    const Relation relation = std::get<EdgeMark>(rule).relation;
    if (relation != Relation::Less) {
        return statementOf(relation);
    }
    return fill(/*: Two cells. */ Tr::tr("The sign says that %1 is less than %2."), cellName(geometry, pair.ends[0]),
                cellName(geometry, pair.ends[1]));
}

QStringList rulesAt(const Puzzle& puzzle, Cell cell)
{
    const Geometry& geometry = puzzle.geometry();
    QStringList phrases;
    for (const HouseId house : geometry.housesOf(cell) & geometry.houses(HouseKind::Extra)) {
        phrases << houseName(geometry, house).in();
    }
    const Overloaded spoken{
        // These five are houses, or hold everywhere alike.
        [](const Regions&) { return QString(); },
        [](const ExtraHouse&) { return QString(); },
        [](const Diagonal&) { return QString(); },
        [](const AntiChess&) { return QString(); },
        [](const Unmarked&) { return QString(); },
        [&](const Cage& cage) {
            const QString cells = cellList(geometry, cage.cells);
            return cage.sum != 0 ? fill(/*: Total %1, cells %2. */ Tr::tr("cage of %1 in %2"), cage.sum, cells)
                                 : fill(/*: Cells %1. */ Tr::tr("cage without a sum in %1"), cells);
        },
        [](const Parity& parity) { return parity.isOdd ? Tr::tr("odd") : Tr::tr("even"); },
        [&](const EdgeMark& mark) { return spokenMark(geometry, mark, cell); },
        [&](const Thermometer& thermometer) {
            return fill(/*: Cells %1, from the bulb on. */ Tr::tr("thermometer rising through %1"),
                        pathOf(geometry, thermometer.cells));
        },
        [&](const Arrow& arrow) {
            return fill(/*: Cells %1, cells %2. */ Tr::tr("arrow with its circle in %1 and its shaft in %2"),
                        pathOf(geometry, arrow.circle), pathOf(geometry, arrow.shaft));
        },
    };
    for (const Rule& rule : puzzle.ruleset().rules) {
        if (cellsOfRule(rule).contains(cell)) {
            phrases << std::visit(spoken, rule);
        }
    }
    phrases.removeAll(QString());
    return phrases;
}

QString describe(const Puzzle& puzzle, const Grid& digits, const Clash& clash)
{
    const Geometry& geometry = puzzle.geometry();
    const QString cells = cellList(geometry, clash.cells);
    const auto inHouse = [&] {
        //: Digit %1, house %2, cells %3.
        return fill(Tr::tr("The %1 may appear only once in %2, but stands in %3."), digitName(clash.digit),
                    houseName(geometry, clash.reason.house()), cells);
    };
    if (clash.reason.type == Reason::Type::House) {
        return inHouse();
    }
    const auto inPair = [&] {
        const Pair& pair = puzzle.constraints().pairs[clash.reason.index];
        const QString what =
            clash.cells.isSingle()
                ? fill(/*: Digit %1, cell %2, cell %3. */ Tr::tr("With the %1 in %2, no digit is left for %3."),
                       digitName(digits[clash.cells.first()]), cells, cellList(geometry, pair.cells() - clash.cells))
                : fill(/*: Cells %1, two digits %2 and %3. */ Tr::tr("But %1 hold %2 and %3."), cells,
                       digitName(digits[clash.cells.first()]), digitName(digits[clash.cells.second()]));
        return prose({meaningOf(puzzle, pair), what});
    };
    const Overloaded sentence{
        [&](const Regions&) { return inHouse(); },
        [&](const ExtraHouse&) { return inHouse(); },
        [&](const Diagonal&) { return inHouse(); },
        [&](const Cage& cage) { return describeClash(geometry, digits, clash, cage); },
        [&](const AntiChess& chess) {
            return prose({statementOf(chess), fill(/*: Digit %1, cells %2. */ Tr::tr("But the %1 stands in %2."),
                                                   digitName(clash.digit), cells)});
        },
        [&](const Parity& parity) {
            return fill(
                parity.isOdd
                    ? /*: Cell %1, digit %2. */ Tr::tr("The grey circle in %1 needs an odd digit, but the %2 is even.")
                    : /*: Cell %1, digit %2. */ Tr::tr("The grey square in %1 needs an even digit, but the %2 is odd."),
                cells, digitName(clash.digit));
        },
        [&](const EdgeMark&) { return inPair(); },
        [&](const Unmarked&) { return inPair(); },
        [&](const Thermometer& thermometer) { return describeClash(geometry, clash, thermometer); },
        [&](const Arrow& arrow) {
            return fill(/*: An arrow. */ Tr::tr("The digits along %1 cannot add up to its circle."),
                        nameOf(geometry, arrow));
        },
    };
    return std::visit(sentence, *puzzle.ruleOf(clash.reason));
}

} // namespace nonet
