#include "core/text/phrases.h"

#include "core/logic/ladder.h"

#include <atomic>

namespace nonet {
namespace {

QString joined(const QStringList& items, const QString& lastPair)
{
    if (items.size() < 2) {
        return items.value(0);
    }
    return fill(lastPair, seriesOf(items.first(items.size() - 1)), items.last());
}

QStringList digitNames(DigitSet digits)
{
    QStringList names;
    for (const Digit digit : digits) {
        names << digitName(digit);
    }
    return names;
}

std::atomic<bool>& lettersForDigits()
{
    static std::atomic<bool> letters = true;
    return letters;
}

QString nameOfOne(Variant variant)
{
    switch (variant) {
    case Variant::Jigsaw:
        return Tr::tr("Jigsaw");
    case Variant::Killer:
        return Tr::tr("Killer");
    case Variant::Diagonal:
        return Tr::tr("Diagonal");
    case Variant::Windoku:
        return Tr::tr("Windoku");
    case Variant::Samurai:
        return Tr::tr("Samurai");
    case Variant::OddEven:
        return Tr::tr("Odd-Even");
    case Variant::GreaterThan:
        return Tr::tr("Greater Than");
    case Variant::Consecutive:
        return Tr::tr("Consecutive");
    case Variant::Kropki:
        return Tr::tr("Kropki");
    case Variant::Xv:
        return Tr::tr("XV");
    case Variant::Thermo:
        return Tr::tr("Thermo");
    case Variant::Arrow:
        return Tr::tr("Arrow");
    case Variant::AntiKnight:
        return Tr::tr("Anti-Knight");
    case Variant::AntiKing:
        return Tr::tr("Anti-King");
    case Variant::ExtraRegions:
        return Tr::tr("Extra Regions");
    case Variant::Classic:
        break;
    }
    return Tr::tr("Classic");
}

/// A line goes by the number at the edge of the board, and a box by its place in its own grid.
int shownNumberOf(const Geometry& geometry, HouseId id)
{
    const House& house = geometry.house(id);
    switch (house.kind) {
    case HouseKind::Row:
        return geometry.rowOf(house.cells.first()) + 1;
    case HouseKind::Column:
        return geometry.columnOf(house.cells.first()) + 1;
    case HouseKind::Region:
    case HouseKind::Extra:
        break;
    }
    return filtered(geometry.houses(house.kind, house.grid), [&](HouseId other) { return other < id; }).size() + 1;
}

Noun inItsGrid(const Noun& houses, const Geometry& geometry, int grid)
{
    if (geometry.gridCount() == 1) {
        return houses;
    }
    return Noun([houses, name = gridName(grid)](QStringView form) {
        return fill(/*: Houses %1, such as “row 3”, and a grid of a Samurai %2. */ Tr::tr("%1 of %2", "grid"),
                    houses.in(form), name);
    });
}

Noun extraHouseName(const Geometry& geometry, HouseId house, const QString& number)
{
    switch (geometry.shapeOf(house)) {
    case HouseShape::FallingDiagonal:
    case HouseShape::RisingDiagonal:
        return {/*: An arrow that shows which of the two it is. It may list further forms, as “row %1” may. */ Tr::tr(
                    "the diagonal %1", "a house"),
                geometry.shapeOf(house) == HouseShape::RisingDiagonal ? "↗" : "↘"};
    case HouseShape::Square:
        return {/*: Number %1 of the shaded squares of a windoku. It may list further forms, as “row %1” may. */ Tr::tr(
                    "window %1"),
                number};
    case HouseShape::Other:
        break;
    }
    //: Number %1. It may list further forms, as “row %1” may.
    return {Tr::tr("extra region %1"), number};
}

Noun nameWithinGrid(const Geometry& geometry, HouseId house)
{
    const QString number = asText(shownNumberOf(geometry, house));
    switch (geometry.kindOf(house)) {
    case HouseKind::Row:
        //: Every name of houses may list further forms, as in "first %1|gen=other %1". A sentence then asks for one
        //: with %2{gen}.
        return {Tr::tr("row %1"), number};
    case HouseKind::Column:
        //: Number %1. It may list further forms, as “row %1” may.
        return {Tr::tr("column %1"), number};
    case HouseKind::Extra:
        return extraHouseName(geometry, house, number);
    case HouseKind::Region:
        break;
    }
    if (geometry.hasBoxes()) {
        //: Number %1. It may list further forms, as “row %1” may.
        return {Tr::tr("box %1"), number};
    }
    //: Number %1. It may list further forms, as “row %1” may.
    return {Tr::tr("region %1"), number};
}

} // namespace

QString prose(QStringList sentences)
{
    sentences.removeAll(QString());
    //: Two sentences in a row. Only what stands between %1 and %2 is used.
    return sentences.join(fill(Tr::tr("%1 %2", "sentences"), QString(), QString()));
}

QString headed(const QString& heading, const QString& text)
{
    //: A heading or a file's name, and what is said under it.
    return heading.isEmpty() ? text : fill(Tr::tr("%1: %2"), heading, text);
}

QString seriesOf(const QStringList& items)
{
    //: Two items of a list, not the last two. Only what stands between %1 and %2 is used.
    return items.join(fill(Tr::tr("%1, %2", "list"), QString(), QString()));
}

QString listOf(const QStringList& items)
{
    //: The end of a list: %1 is all but its last item.
    return joined(items, Tr::tr("%1 and %2"));
}

QString choiceOf(const QStringList& items)
{
    //: The end of a list: %1 is all but its last item.
    return joined(items, Tr::tr("%1 or %2"));
}

QString cellName(const Geometry& geometry, Cell cell)
{
    //: A cell: row %1, column %2.
    return fill(Tr::tr("R%1C%2"), geometry.rowOf(cell) + 1, geometry.columnOf(cell) + 1);
}

QStringList cellNames(const Geometry& geometry, CellSet cells)
{
    QStringList names;
    for (const Cell cell : cells) {
        names << cellName(geometry, cell);
    }
    return names;
}

QString cellList(const Geometry& geometry, CellSet cells)
{
    return listOf(cellNames(geometry, cells));
}

QString cellChoice(const Geometry& geometry, CellSet cells)
{
    return choiceOf(cellNames(geometry, cells));
}

void useLettersForDigits(bool letters)
{
    lettersForDigits() = letters;
}

bool areDigitsLetters()
{
    return lettersForDigits();
}

QString digitName(Digit digit)
{
    return digit > kClassicSize && areDigitsLetters() ? QString(QChar('A' + digit - kClassicSize - 1)) : asText(digit);
}

QString signedText(int number)
{
    return asText(number).replace('-', u'−');
}

QString digitList(DigitSet digits)
{
    return listOf(digitNames(digits));
}

QString digitChoice(DigitSet digits)
{
    return choiceOf(digitNames(digits));
}

QString digitSum(DigitSet digits)
{
    QStringList numbers;
    for (const Digit digit : digits) {
        numbers << asText(digit);
    }
    // Spaces that do not break keep a sum on one line.
    return numbers.join("\u00a0+\u00a0");
}

Noun gridName(int grid)
{
    const std::array names{/*: Where a grid lies in a Samurai. */ Tr::tr("top left"), Tr::tr("top right"),
                           Tr::tr("middle"), Tr::tr("bottom left"), Tr::tr("bottom right")};
    return {/*: A grid of a Samurai, such as “top left”. It may list further forms, as “row %1” may. */ Tr::tr(
                "the %1 grid"),
            names.at(grid)};
}

Noun houseName(const Geometry& geometry, HouseId house)
{
    return inItsGrid(nameWithinGrid(geometry, house), geometry, geometry.house(house).grid);
}

Noun houseList(const Geometry& geometry, HouseSet houses)
{
    std::vector<Noun> names;
    QStringList numbers;
    for (const HouseId house : houses) {
        names.push_back(houseName(geometry, house));
        numbers << asText(shownNumberOf(geometry, house));
    }
    const int grid = houses.any() ? geometry.house(houses.first()).grid : 0;
    const auto areAll = [&](HouseKind kind) {
        return names.size() > 1 && filtered(houses, [&](HouseId house) {
                                       return geometry.kindOf(house) == kind && geometry.house(house).grid == grid;
                                   }) == houses;
    };
    if (areAll(HouseKind::Row)) {
        //: A list of numbers. It may list further forms, as “row %1” may.
        return inItsGrid({Tr::tr("rows %1"), listOf(numbers)}, geometry, grid);
    }
    if (areAll(HouseKind::Column)) {
        //: A list of numbers. It may list further forms, as “row %1” may.
        return inItsGrid({Tr::tr("columns %1"), listOf(numbers)}, geometry, grid);
    }
    if (areAll(HouseKind::Region) && geometry.hasBoxes()) {
        //: A list of numbers. It may list further forms, as “row %1” may.
        return inItsGrid({Tr::tr("boxes %1"), listOf(numbers)}, geometry, grid);
    }
    if (areAll(HouseKind::Region)) {
        //: A list of numbers. It may list further forms, as “row %1” may.
        return {Tr::tr("regions %1"), listOf(numbers)};
    }
    return Noun([names](QStringView form) {
        QStringList inForm;
        for (const Noun& name : names) {
            inForm << name.in(form);
        }
        return listOf(inForm);
    });
}

QString techniqueKey(Technique technique)
{
    const std::string_view key = keyOf(technique);
    return QString::fromLatin1(key.data(), std::ssize(key));
}

std::optional<Technique> techniqueWithKey(const QString& key)
{
    return techniqueByKey(key.toStdString());
}

QString variantKey(Variants variants)
{
    QStringList keys;
    for (const Variant variant : variants.list()) {
        const std::string_view key = presetOf(variant).key;
        keys << QString::fromLatin1(key.data(), std::ssize(key));
    }
    return keys.join(',');
}

std::optional<Variants> variantWithKey(const QString& key)
{
    Variants variants;
    for (const QString& one : key.split(',')) {
        const auto preset = std::ranges::find(presets(), one.trimmed().toStdString(), &Preset::key);
        if (preset == presets().end()) {
            return std::nullopt;
        }
        variants = variants.with(preset->variant);
    }
    return variants;
}

QStringList variantKeys()
{
    QStringList keys;
    for (const Preset& preset : presets()) {
        keys << variantKey(preset.variant);
    }
    return keys;
}

QString variantName(Variants variants)
{
    QStringList names;
    std::ranges::transform(variants.list(), std::back_inserter(names), nameOfOne);
    return names.join(" + ");
}

QString controlKeyName()
{
#ifdef Q_OS_MACOS
    return /*: The key. */ Tr::tr("Cmd");
#else
    return /*: The key. */ Tr::tr("Ctrl");
#endif
}

QString sizeName(int size)
{
    return fill("%1×%1", size);
}

QString clockText(qint64 milliseconds)
{
    const qint64 seconds = milliseconds / 1000;
    const auto twoDigits = [](qint64 number) { return asText(number).rightJustified(2, '0'); };
    if (seconds < 3600) {
        return fill("%1:%2", seconds / 60, twoDigits(seconds % 60));
    }
    return fill("%1:%2:%3", seconds / 3600, twoDigits(seconds / 60 % 60), twoDigits(seconds % 60));
}

} // namespace nonet
