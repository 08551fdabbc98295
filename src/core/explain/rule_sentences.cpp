#include "core/explain/rule_sentences.h"

#include "core/text/phrases.h"

namespace nonet {
namespace {

/// For the rules that are lowered to houses alone.
QString neverSaid()
{
    assert(false);
    return {};
}

QString describeClash(const Geometry& geometry, const Grid& digits, const Clash& clash, const Cage& cage)
{
    if (clash.reason.type == Reason::Type::Distinct) {
        //: Digit %1, cells %2.
        return fill(Tr::tr("The %1 may appear only once in a cage, but stands in %2."), clash.digit,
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

} // namespace

QString statementOf(const Ruleset& ruleset)
{
    const Layout& layout = ruleset.layout;
    QString houses = fill(Tr::tr("Every row, column and box gets each digit from 1 to %1 once."), layout.size);
    QStringList others;
    const Overloaded state{
        [&](const Regions& regions) {
            if (!layout.areBoxes(regions.labels)) {
                houses = fill(Tr::tr("Every row, column and outlined region gets each digit from 1 to %1 once."),
                              layout.size);
            }
        },
        [&](const Cage&) {
            others << Tr::tr("The digits in a dashed cage all differ, and add up to its small number.");
        },
    };
    for (const Rule& rule : ruleset.rules) {
        std::visit(state, rule);
    }
    others.removeDuplicates();
    return prose(QStringList{houses} + others);
}

QStringList rulesAt(const Puzzle& puzzle, Cell cell)
{
    QStringList phrases;
    const Overloaded add{
        [](const Regions&) {},
        [&](const Cage& cage) {
            if (cage.cells.contains(cell)) {
                //: Total %1, cells %2.
                phrases << fill(Tr::tr("cage of %1 in %2"), cage.sum, cellList(puzzle.geometry(), cage.cells));
            }
        },
    };
    for (const Rule& rule : puzzle.ruleset().rules) {
        std::visit(add, rule);
    }
    return phrases;
}

QString describe(const Puzzle& puzzle, const Grid& digits, const Clash& clash)
{
    const Geometry& geometry = puzzle.geometry();
    if (clash.reason.type == Reason::Type::House) {
        //: Digit %1, house %2, cells %3.
        return fill(Tr::tr("The %1 may appear only once in %2, but stands in %3."), clash.digit,
                    houseName(geometry, clash.reason.house()), cellList(geometry, clash.cells));
    }
    const Overloaded sentence{
        [](const Regions&) { return neverSaid(); },
        [&](const Cage& cage) { return describeClash(geometry, digits, clash, cage); },
    };
    return std::visit(sentence, *puzzle.ruleOf(clash.reason));
}

QString strongLinkSentence(const Rule& rule, Digit digit, const QString& from, const QString& to, bool opening)
{
    const Overloaded sentence{
        [](const Regions&) { return neverSaid(); },
        [&](const Cage&) {
            //: Digit %1, cells with “or” %2, cells with “or” %3.
            return fill(opening ? Tr::tr("If the %1 is not in %2, its cage needs it in %3.")
                                : /*: Digit %1, cells with “or” %2, cells with “or” %3. */ Tr::tr(
                                      "Then the %1 is not in %2, so its cage needs it in %3."),
                        digit, from, to);
        },
    };
    return std::visit(sentence, rule);
}

QString weakLinkSentence(const Rule& rule)
{
    const Overloaded sentence{
        [](const Regions&) { return neverSaid(); },
        [](const Cage&) { return Tr::tr("Mind the sum of its cage."); },
    };
    return std::visit(sentence, rule);
}

QString lossSentence(const Rule& rule, const QStringList& losses)
{
    const Overloaded sentence{
        [](const Regions&) { return neverSaid(); },
        [&](const Cage& cage) {
            //: Total %1, a list of “digits in cell” %2.
            return fill(Tr::tr("Then the cage of %1 cannot make its sum with %2."), cage.sum, choiceOf(losses));
        },
    };
    return std::visit(sentence, rule);
}

} // namespace nonet
