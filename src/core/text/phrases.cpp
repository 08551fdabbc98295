#include "core/text/phrases.h"

#include "core/logic/ladder.h"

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
        names << asText(digit);
    }
    return names;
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
    // Spaces that do not break keep a sum on one line.
    return digitNames(digits).join("\u00a0+\u00a0");
}

Noun houseName(const Geometry& geometry, HouseId house)
{
    const QString number = asText(geometry.house(house).number);
    switch (geometry.kindOf(house)) {
    case HouseKind::Row:
        //: Every name of houses may list further forms, as in "first %1|gen=other %1". A sentence then asks for one
        //: with %2{gen}.
        return {Tr::tr("row %1"), number};
    case HouseKind::Column:
        //: Number %1. It may list further forms, as “row %1” may.
        return {Tr::tr("column %1"), number};
    case HouseKind::Extra:
        //: Number %1. It may list further forms, as “row %1” may.
        return {Tr::tr("extra region %1"), number};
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

Noun houseList(const Geometry& geometry, HouseSet houses)
{
    std::vector<Noun> names;
    QStringList numbers;
    for (const HouseId house : houses) {
        names.push_back(houseName(geometry, house));
        numbers << asText(geometry.house(house).number);
    }
    const auto areAll = [&](HouseKind kind) { return names.size() > 1 && geometry.houses(kind).containsAll(houses); };
    if (areAll(HouseKind::Row)) {
        //: A list of numbers. It may list further forms, as “row %1” may.
        return {Tr::tr("rows %1"), listOf(numbers)};
    }
    if (areAll(HouseKind::Column)) {
        //: A list of numbers. It may list further forms, as “row %1” may.
        return {Tr::tr("columns %1"), listOf(numbers)};
    }
    if (areAll(HouseKind::Region) && geometry.hasBoxes()) {
        //: A list of numbers. It may list further forms, as “row %1” may.
        return {Tr::tr("boxes %1"), listOf(numbers)};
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

QString variantKey(Variant variant)
{
    const std::string_view key = presetOf(variant).key;
    return QString::fromLatin1(key.data(), std::ssize(key));
}

std::optional<Variant> variantWithKey(const QString& key)
{
    const auto preset = std::ranges::find(presets(), key.toStdString(), &Preset::key);
    return preset != presets().end() ? std::optional(preset->variant) : std::nullopt;
}

QStringList variantKeys()
{
    QStringList keys;
    for (const Preset& preset : presets()) {
        keys << variantKey(preset.variant);
    }
    return keys;
}

QString variantName(Variant variant)
{
    switch (variant) {
    case Variant::Jigsaw:
        return Tr::tr("Jigsaw");
    case Variant::Killer:
        return Tr::tr("Killer");
    case Variant::Classic:
        break;
    }
    return Tr::tr("Classic");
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
