#include "core/text/phrases.h"

#include "core/logic/ladder.h"

namespace nonet {
namespace {

QString joined(const QStringList& items, const QString& lastPair)
{
    if (items.size() < 2) {
        return items.value(0);
    }
    return fill(lastPair, items.first(items.size() - 1).join(", "), items.last());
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

QString listOf(const QStringList& items)
{
    return joined(items, Tr::tr("%1 and %2"));
}

QString choiceOf(const QStringList& items)
{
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

QString houseName(const Geometry& geometry, HouseId house)
{
    const int number = geometry.house(house).number;
    switch (geometry.kindOf(house)) {
    case HouseKind::Row:
        return fill(Tr::tr("row %1"), number);
    case HouseKind::Column:
        return fill(Tr::tr("column %1"), number);
    case HouseKind::Extra:
        return fill(Tr::tr("extra region %1"), number);
    case HouseKind::Region:
        break;
    }
    return fill(geometry.hasBoxes() ? Tr::tr("box %1") : Tr::tr("region %1"), number);
}

QString houseList(const Geometry& geometry, HouseSet houses)
{
    const HouseKind kind = geometry.kindOf(houses.first());
    const bool alike = kind != HouseKind::Extra && !houses.isSingle() && geometry.houses(kind).containsAll(houses);
    QStringList names;
    for (const HouseId house : houses) {
        names << (alike ? asText(geometry.house(house).number) : houseName(geometry, house));
    }
    if (!alike) {
        return listOf(names);
    }
    if (kind == HouseKind::Region) {
        return fill(geometry.hasBoxes() ? Tr::tr("boxes %1") : Tr::tr("regions %1"), listOf(names));
    }
    return fill(kind == HouseKind::Row ? Tr::tr("rows %1") : Tr::tr("columns %1"), listOf(names));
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
