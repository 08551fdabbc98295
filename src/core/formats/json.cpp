#include "core/formats/json.h"

#include "core/formats/checked_rules.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace nonet {
namespace {

/// Absent and null both mean "not given"; any other type than the expected one is an error.
QJsonValue member(const QJsonObject& object, const QString& key, QJsonValue::Type type)
{
    QJsonValue value = object[key];
    if (!value.isUndefined() && !value.isNull() && value.type() != type) {
        throw damaged(key);
    }
    return value;
}

std::vector<Rule> rulesFrom(const QJsonObject& object, int size)
{
    std::vector<Rule> rules;
    if (const QJsonValue regions = member(object, "regions", QJsonValue::String); regions.isString()) {
        rules.emplace_back(regionsFrom(regions.toString(), size));
    }
    for (const auto& item : member(object, "cages", QJsonValue::Array).toArray()) {
        const QJsonObject cage = item.toObject();
        std::vector<int> cells;
        for (const auto& key : cage["cells"].toArray()) {
            cells.push_back(cellFromKey(Geometry::classic(size), key.toString()).value_or(-1));
        }
        rules.emplace_back(cageFrom(cage["sum"].toInt(), cells, size));
    }
    return rules;
}

void addRule(QJsonObject& object, const Geometry& /*geometry*/, const Regions& regions)
{
    object["regions"] = regionsText(regions);
}

void addRule(QJsonObject& object, const Geometry& geometry, const Cage& cage)
{
    QJsonArray cells;
    for (const Cell cell : cage.cells) {
        cells << cellKey(geometry, cell);
    }
    QJsonArray cages = object.take("cages").toArray();
    object["cages"] = cages << QJsonObject{{"sum", cage.sum}, {"cells", cells}};
}

Document fromGnomeGame(const QJsonArray& cells)
{
    Document document;
    Grid givens;
    for (const auto& item : cells) {
        const QJsonObject state = item.toObject();
        const Cell cell = document.puzzle.geometry()
                              .findCell(state["position"][0].toInt(-1), state["position"][1].toInt(-1))
                              .value_or(-1);
        if (cell < 0) {
            throw damaged("position");
        }
        (state["fixed"].toBool() ? givens : document.entries)
            .set(cell, checkedDigit(state["value"].toInt(), kClassicSize));
        for (const auto& mark : state["earmarks"].toArray()) {
            if (const Digit digit = checkedDigit(mark.toInt(), kClassicSize); digit != 0) {
                document.corner[cell].insert(digit);
            }
        }
    }
    document.puzzle = document.puzzle.withGivens(givens);
    return tidied(document);
}

QString describe(const QJsonParseError& error)
{
    return error.error == QJsonParseError::DeepNesting
               ? Tr::tr("The data is nested too deeply.")
               : fill(/*: Reason %1. */ Tr::tr("This is not valid JSON: %1."), error.errorString());
}

} // namespace

QJsonArray notesJson(const Marks& notes, const Geometry& geometry)
{
    QJsonArray lists;
    for (const Cell cell : geometry.allCells()) {
        lists << digitsText(notes[cell]);
    }
    return lists;
}

Marks notesFrom(const QJsonObject& object, const QString& key, const Geometry& geometry)
{
    const QJsonValue lists = member(object, key, QJsonValue::Array);
    if (lists.isArray() && lists.toArray().size() != geometry.cellCount()) {
        throw damaged(key);
    }
    Marks notes{};
    if (!lists.isArray()) {
        return notes;
    }
    for (const Cell cell : geometry.allCells()) {
        // "147" is easily written as 147 or [1, 4, 7].
        const QVariant list = lists[cell].toVariant();
        notes[cell] =
            digitsFrom(lists[cell].isArray() ? list.toStringList().join(' ') : list.toString(), geometry.size());
    }
    return notes;
}

QJsonObject toJson(const Document& document)
{
    const Geometry& geometry = document.puzzle.geometry();
    assert(geometry.layout().isOneGrid() && "JSON has no key for a layout");
    QJsonObject object{{"size", geometry.size()}, {"givens", gridText(document.puzzle.givens(), geometry.size())}};
    for (const Rule& rule : document.puzzle.ruleset().rules) {
        std::visit([&](const auto& each) { addRule(object, geometry, each); }, rule);
    }
    if (document.entries != Grid()) {
        object["entries"] = gridText(document.entries, geometry.size());
    }
    if (document.hasNotes()) {
        object["corner"] = notesJson(document.corner, geometry);
        object["centre"] = notesJson(document.centre, geometry);
        object["candidates"] = notesJson(document.notes(), geometry);
    }
    if (!document.title.isEmpty()) {
        object["title"] = document.title;
    }
    return object;
}

Document fromJson(const QJsonObject& object)
{
    if (!object.contains("givens") && object["cells"].isArray()) {
        return fromGnomeGame(object["cells"].toArray());
    }
    if (!object["givens"].isString()) {
        throw damaged("givens");
    }
    const QString givens = object["givens"].toString();
    const QJsonValue stated = member(object, "size", QJsonValue::Double);
    const int size = stated.isDouble() ? checkedSize(stated.toInteger()) : documentFrom(givens).puzzle.size();
    Document document{puzzleFrom(size, rulesFrom(object, size), gridFrom(givens, size))};
    if (const QJsonValue entries = member(object, "entries", QJsonValue::String); entries.isString()) {
        document.entries = gridFrom(entries.toString(), size);
    }
    const Geometry& geometry = document.puzzle.geometry();
    // Beside "corner", "candidates" only repeats both kinds for programs that know one.
    document.corner =
        notesFrom(object, member(object, "corner", QJsonValue::Array).isArray() ? "corner" : "candidates", geometry);
    document.centre = notesFrom(object, "centre", geometry);
    document.title = object["title"].toString();
    return tidied(document);
}

Document fromJsonLine(QStringView line)
{
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(line.toUtf8(), &error);
    if (error.error != QJsonParseError::NoError) {
        throw FormatError(describe(error));
    }
    return fromJson(json.object());
}

std::optional<Reading> readJson(const QString& input)
{
    const QStringView text = QStringView(input).trimmed();
    if (!text.startsWith('{') && !text.startsWith('[')) {
        return std::nullopt;
    }
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(bytes, &error);
    Reading reading;
    if (error.error != QJsonParseError::NoError) {
        const bool spansLines = text.left(text.indexOf('\n')).trimmed().size() == 1;
        if (!spansLines && error.error != QJsonParseError::DeepNesting) {
            return std::nullopt;
        }
        reading.refusals.push_back({static_cast<int>(bytes.left(error.offset).count('\n')) + 1, describe(error)});
        return reading;
    }
    for (const auto& item : json.isArray() ? json.array() : QJsonArray{json.object()}) {
        attemptAt(reading, 0, [&] {
            reading.documents.push_back(item.isString() ? documentFrom(item.toString()) : fromJson(item.toObject()));
        });
    }
    return reading;
}

} // namespace nonet
