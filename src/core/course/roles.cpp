#include "core/course/roles.h"

#include "core/formats/cell_text.h"
#include "core/text/phrases.h"

#include <QRegularExpression>

namespace nonet {
namespace {

template <typename Type>
Type partAs(const Part& part)
{
    return std::holds_alternative<Type>(part) ? std::get<Type>(part) : throw Misfit{"type"};
}

template <typename Set>
Set filledPart(Set set)
{
    return set.any() ? set : throw Misfit{"empty"};
}

template <typename Set>
Part endOf(Set set, bool last)
{
    while (last && set.size() > 1) {
        set = set.withoutFirst();
    }
    return Set::of(filledPart(set).first());
}

Part chosenFrom(const Roles& choices, const QString& name)
{
    return choices.contains(name) ? choices.at(name) : throw Misfit{name};
}

} // namespace

Part RoleReader::part(const QString& expression) const
{
    const QStringList words = expression.split(' ', Qt::SkipEmptyParts);
    Part result = term(words.value(0));
    for (qsizetype index = 1; index < words.size(); index += 2) {
        result = combined(result, words[index].front(), term(words.value(index + 1)));
    }
    return result;
}

DigitSet RoleReader::digits(const QString& expression) const
{
    return partAs<DigitSet>(part(expression));
}

int RoleReader::number(const QString& expression) const
{
    return partAs<int>(part(expression));
}

std::vector<Candidate> RoleReader::candidates(const QString& expression) const
{
    return position_.candidatesAmong(cells(expression.section(':', 0, 0)), digits(expression.section(':', 1)));
}

bool RoleReader::holds(const QString& claim) const
{
    if (claim.contains('<')) {
        const auto sizeOf = [this](const QString& side) {
            return std::visit(Overloaded{[](int number) { return number; }, [](auto set) { return set.size(); }},
                              part(side));
        };
        return sizeOf(claim.section('<', 0, 0)) < sizeOf(claim.section('<', 1));
    }
    return part(claim.section('=', 0, 0)) == part(claim.section('=', 1));
}

QString RoleReader::filledIn(const QString& text) const
{
    static const QRegularExpression placeholder(R"(\{([^}|]+)\|?(\w*)\})");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + nameOf(part(match.captured(1)), match.captured(2));
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

Part RoleReader::term(const QString& text) const
{
    QStringList words = text.split('.');
    Part result = named(words.takeFirst());
    for (const QString& function : words) {
        result = applied(function, result);
    }
    return result;
}

Part RoleReader::named(const QString& name) const
{
    const Geometry& geometry = position_.geometry();
    const Roles ofBoard{{"all", geometry.allCells()},
                        {"every", geometry.allDigits()},
                        {"rows", geometry.houses(HouseKind::Row)},
                        {"columns", geometry.houses(HouseKind::Column)},
                        {"boxes", geometry.houses(HouseKind::Region)},
                        {"extras", geometry.houses(HouseKind::Extra)}};
    for (const Roles* roles : {&roles_, &ofBoard}) {
        if (roles->contains(name)) {
            return roles->at(name);
        }
    }
    if (const std::optional<Cell> cell = name.startsWith('R') ? cellFromKey(geometry, name) : std::nullopt) {
        return CellSet::of(*cell);
    }
    bool isNumber = false;
    const int number = name.toInt(&isNumber);
    return isNumber ? number : throw Misfit{name};
}

Part RoleReader::applied(const QString& function, const Part& part) const
{
    if (const int* number = std::get_if<int>(&part)) {
        return function == "digit" && *number >= 1 && *number <= position_.geometry().size() ? DigitSet::of(*number)
                                                                                             : throw Misfit{function};
    }
    if (function == "count" || function == "first" || function == "last") {
        return std::visit(Overloaded{[](int number) { return Part(number); },
                                     [&](auto set) {
                                         return function == "count" ? Part(set.size()) : endOf(set, function == "last");
                                     }},
                          part);
    }
    const auto* digits = std::get_if<DigitSet>(&part);
    if (digits == nullptr) {
        return ofCells(function, asCells(part));
    }
    CellSet places;
    CellSet placed;
    int value = 0;
    for (const Digit digit : *digits) {
        places |= position_.places(digit);
        placed |= position_.digits().cellsWith(digit, position_.geometry().allCells());
        value += digit;
    }
    return chosenFrom({{"places", places}, {"placed", placed}, {"value", value}}, function);
}

Part RoleReader::ofCells(const QString& function, CellSet cells) const
{
    const Puzzle& puzzle = position_.puzzle();
    const Geometry& geometry = puzzle.geometry();
    const HouseSet houses = geometry.housesTouching(cells);
    CellSet seen;
    for (const Cell cell : cells) {
        seen |= puzzle.peers(cell);
    }
    std::vector<Cage> cages = puzzle.cages();
    std::erase_if(cages, [&](const Cage& cage) { return !cage.cells.intersects(cells); });
    return chosenFrom({{"cells", cells},
                       {"open", cells & position_.openCells()},
                       {"pairs", cells & position_.bivalueCells()},
                       {"candidates", position_.candidatesIn(cells)},
                       {"held", position_.digits().digitsIn(cells)},
                       {"added", position_.digits().sumIn(cells)},
                       {"row", houses & geometry.houses(HouseKind::Row)},
                       {"column", houses & geometry.houses(HouseKind::Column)},
                       {"box", houses & geometry.houses(HouseKind::Region)},
                       {"seen", seen},
                       {"cage", cellsOf(cages)},
                       {"sum", totalOf(cages)}},
                      function);
}

Part RoleReader::combined(const Part& left, QChar operation, const Part& right) const
{
    const auto ofSets = [&](auto a, auto b) -> Part {
        if (operation == '&') {
            return a & b;
        }
        return operation == '+' ? a | b : a - b;
    };
    if (left.index() != right.index()) {
        return ofSets(asCells(left), asCells(right));
    }
    return std::visit(
        Overloaded{[&](int a) { return Part(operation == '+' ? a + partAs<int>(right) : a - partAs<int>(right)); },
                   [&](auto a) { return ofSets(a, partAs<decltype(a)>(right)); }},
        left);
}

CellSet RoleReader::asCells(const Part& part) const
{
    const auto* houses = std::get_if<HouseSet>(&part);
    return houses != nullptr ? position_.geometry().cellsOf(*houses) : partAs<CellSet>(part);
}

QString RoleReader::nameOf(const Part& part, const QString& form) const
{
    const Geometry& geometry = position_.geometry();
    const Overloaded name{
        [&](CellSet cells) {
            return form == "or" ? cellChoice(geometry, filledPart(cells)) : cellList(geometry, filledPart(cells));
        },
        [&](DigitSet digits) {
            if (form == "sum") {
                return digitSum(filledPart(digits));
            }
            return form == "or" ? digitChoice(filledPart(digits)) : digitList(filledPart(digits));
        },
        [&](HouseSet houses) { return houseList(geometry, filledPart(houses)).in(form); },
        [](int number) { return signedText(number); },
    };
    return std::visit(name, part);
}

} // namespace nonet
