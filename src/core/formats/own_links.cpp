// A key holds items parted by '-', and an item holds fields parted by '_'. Cells are numbered from 0:
//
//     nonet://play?g=0300…&diagonal=down-up&pair-sum=5_0_1-10_4_13&arrow=20_to_21_22&anti-king=1
//
// The first release skipped keys that it did not know. So that it refuses such a link and does not play it without its
// rules, the givens are then `g=` and not `p=`.

#include "core/formats/own_links.h"

#include "core/formats/checked_rules.h"
#include "core/formats/rule_records.h"
#include "core/text/tr.h"

#include <QUrlQuery>

#include <algorithm>

namespace nonet {
namespace {

constexpr auto kEndOfCircle = "to";

QStringList fieldsOf(const std::vector<int>& numbers)
{
    QStringList fields;
    for (const int number : numbers) {
        fields << asText(number);
    }
    return fields;
}

/// What is no number becomes one that no board has.
std::vector<int> numbersFrom(const QStringList& fields)
{
    std::vector<int> numbers;
    for (const QString& field : fields) {
        bool isNumber = false;
        const int number = field.toInt(&isNumber);
        numbers.push_back(isNumber ? number : -1);
    }
    return numbers;
}

QString itemOf(const RuleRecord& record)
{
    const QStringList circle = record.circle.empty() ? QStringList() : fieldsOf(record.circle) << kEndOfCircle;
    const QStringList fields = record.words + circle + fieldsOf(record.cells);
    return fields.isEmpty() ? "1" : fields.join('_');
}

void addRecords(const QString& kind, const QString& value, std::vector<RuleRecord>& records)
{
    // Its words have dashes of their own.
    if (kind == "unmarked") {
        records.push_back({.kind = kind, .words = value.split('_')});
        return;
    }
    if (kind.startsWith("anti-") && value != "1") {
        throw kind == "anti-knight" || kind == "anti-king" ? damaged(kind + '=') : unsupportedRule(kind);
    }
    for (const QString& item : value.split('-')) {
        QStringList fields = item.split('_');
        RuleRecord& record = records.emplace_back(RuleRecord{kind});
        if (kind == "diagonal" || kind == "pair-sum") {
            record.words << fields.takeFirst();
        }
        const qsizetype end = fields.indexOf(kEndOfCircle);
        record.circle = numbersFrom(fields.first(std::max<qsizetype>(end, 0)));
        record.cells = numbersFrom(fields.mid(end + 1));
    }
}

/// The part before the first key, and what web sites add to any link that passes through them.
bool isNoRule(const QString& key)
{
    return key.startsWith("nonet:", Qt::CaseInsensitive) || key.startsWith("utm_") ||
           QStringList{"", "p", "g", "r", "c", "fbclid", "gclid"}.contains(key);
}

} // namespace

QString toLink(const Puzzle& puzzle)
{
    const Ruleset& ruleset = puzzle.ruleset();
    const std::vector<RuleRecord> records = recordsOf(ruleset);
    // Zeros, because chat programs take a dot at the end for punctuation.
    QString link = (records.empty() ? "nonet://play?p=" : "nonet://play?g=") +
                   gridText(puzzle.givens(), ruleset.layout, '0').remove('#');
    QString lastKey;
    const auto add = [&](const QString& key, const QString& item) {
        link += (std::exchange(lastKey, key) == key ? "-" : '&' + key + '=') + item;
    };
    for (const Regions& regions : ruleset.all<Regions>()) {
        add("r", regionsText(regions));
    }
    for (const Cage& cage : ruleset.all<Cage>()) {
        add("c", asText(cage.sum) + '_' + fieldsOf(cage.cells.toVector()).join('_'));
    }
    for (const RuleRecord& record : records) {
        add(record.kind, itemOf(record));
    }
    return link;
}

Document fromOwnLink(const QUrlQuery& query)
{
    if (!query.hasQueryItem("p") && !query.hasQueryItem("g")) {
        throw damaged("p=");
    }
    const Puzzle plain = documentFrom(query.queryItemValue(query.hasQueryItem("g") ? "g" : "p")).puzzle;
    const Layout& layout = plain.ruleset().layout;
    std::vector<RuleRecord> records;
    for (const auto& [key, value] : query.queryItems()) {
        if (!isNoRule(key)) {
            addRecords(key, value, records);
        }
    }
    Ruleset ruleset{layout, rulesFrom(records, plain.geometry())};
    for (const QString& cage : query.queryItemValue("c").split('-', Qt::SkipEmptyParts)) {
        const std::vector<int> numbers = numbersFrom(cage.split('_'));
        if (std::ranges::min(numbers) < 0) {
            throw damaged("c=");
        }
        ruleset.rules.emplace_back(cageFrom(numbers.front() != 0 ? std::optional(numbers.front()) : std::nullopt,
                                            {numbers.begin() + 1, numbers.end()}, layout));
    }
    if (query.hasQueryItem("r")) {
        if (!layout.isOneGrid()) {
            throw unsupportedRule("samurai + regions");
        }
        ruleset.rules.emplace_back(regionsFrom(query.queryItemValue("r"), layout.size));
    }
    return {puzzleFrom(ruleset, plain.givens())};
}

} // namespace nonet
