#include "core/formats/rule_records.h"

#include "core/formats/format_error.h"
#include "core/model/sum_filter.h"
#include "core/text/keys.h"
#include "core/text/phrases.h"

namespace nonet {
namespace {

// A Samurai with a sign on every edge has 680.
constexpr int kMostRules = 2000;
constexpr int kLongestName = 40;

constexpr auto kRelationKeys = std::to_array<Keyed<Relation>>({{Relation::Less, "less"},
                                                               {Relation::Consecutive, "consecutive"},
                                                               {Relation::Double, "double"},
                                                               {Relation::SumFive, "sum-5"},
                                                               {Relation::SumTen, "sum-10"}});
constexpr auto kPieceKeys = std::to_array<Keyed<AntiChess::Piece>>(
    {{AntiChess::Piece::Knight, "anti-knight"}, {AntiChess::Piece::King, "anti-king"}});

RuleRecord recordOf(const EdgeMark& mark)
{
    const QString key = keyIn(kRelationKeys, mark.relation);
    const std::vector<int> cells(mark.ends.begin(), mark.ends.end());
    return kLetters.contains(mark.relation) ? RuleRecord{"pair-sum", cells, {}, {key.section('-', 1)}}
                                            : RuleRecord{key, cells};
}

class RuleReader {
public:
    RuleReader(const RuleRecord& record, const Geometry& board) : record_(record), board_(board) {}

    std::vector<Rule> read() const
    {
        const QString& kind = record_.kind;
        if (const std::optional<AntiChess::Piece> piece = valueIn(kPieceKeys, kind)) {
            return {AntiChess{*piece}};
        }
        if (kind == "house") {
            return {ExtraHouse{cellSetOf(checked(record_.cells, board_.size(), board_.size()))}};
        }
        if (kind == "diagonal") {
            return {diagonal()};
        }
        if (kind == "odd" || kind == "even") {
            return parities();
        }
        if (kind == "less" || kind == "consecutive" || kind == "double" || kind == "pair-sum") {
            return {edgeMark()};
        }
        if (kind == "unmarked") {
            return {unmarked()};
        }
        if (kind == "thermometer") {
            return {Thermometer{checked(record_.cells, 2, board_.size())}};
        }
        if (kind == "arrow") {
            return {arrow()};
        }
        throw kind.isEmpty() ? damaged("kind") : unsupportedRule(kind.left(kLongestName));
    }

private:
    const std::vector<int>& checked(const std::vector<int>& cells, int fewest, int most) const
    {
        if (std::ranges::any_of(cells, [&](int cell) { return cell < 0 || cell >= board_.cellCount(); })) {
            throw FormatError(fill(/*: The kind of a rule in a file, which is not translated. */ Tr::tr(
                                       "A rule “%1” has a cell outside the board."),
                                   record_.kind));
        }
        if (const auto count = static_cast<int>(cells.size()); count < fewest || count > most) {
            //: The kind of a rule in a file %1, and how many cells it can have, such as 2–9, as %2.
            throw FormatError(fill(Tr::tr("A rule “%1” has %n cell(s), expected %2.", nullptr, count), record_.kind,
                                   fewest == most ? asText(most) : fill("%1–%2", fewest, most)));
        }
        if (cellSetOf(cells).size() < std::ssize(cells)) {
            throw FormatError(
                fill(/*: The kind of a rule in a file %1, cell %2. */ Tr::tr("The rule “%1” at %2 names a cell twice."),
                     record_.kind, cellName(board_, cells.front())));
        }
        return cells;
    }

    Diagonal diagonal() const
    {
        if (record_.words != QStringList{"down"} && record_.words != QStringList{"up"}) {
            throw damaged("direction");
        }
        return {record_.words.first() == "up"};
    }

    std::vector<Rule> parities() const
    {
        std::vector<Rule> rules;
        for (const Cell cell : checked(record_.cells, 0, board_.cellCount())) {
            rules.emplace_back(Parity{record_.kind == "odd", cell});
        }
        return rules;
    }

    EdgeMark edgeMark() const
    {
        const bool isSum = record_.kind == "pair-sum";
        if (isSum && record_.words.size() != 1) {
            throw damaged("sum");
        }
        const std::optional<Relation> relation =
            valueIn(kRelationKeys, isSum ? "sum-" + record_.words.first() : record_.kind);
        if (!relation) {
            throw unsupportedRule(record_.kind + ' ' + record_.words.first().left(kLongestName));
        }
        const std::vector<int>& cells = checked(record_.cells, 2, 2);
        if (!board_.neighbours({cells[0]}).contains(cells[1])) {
            throw FormatError(fill(/*: The kind of a rule in a file %1, two cells %2. */ Tr::tr(
                                       "The rule “%1” needs two cells that share an edge, and %2 do not."),
                                   record_.kind, cellList(board_, cellSetOf(cells))));
        }
        return {*relation, {cells[0], cells[1]}};
    }

    Unmarked unmarked() const
    {
        Unmarked rule;
        for (const QString& word : record_.words) {
            const std::optional<Relation> relation = valueIn(kRelationKeys, word);
            if (!relation || relation == Relation::Less) {
                throw unsupportedRule(record_.kind + ' ' + word.left(kLongestName));
            }
            rule.relations.insert(*relation);
        }
        if (rule.relations.empty()) {
            throw damaged("not");
        }
        return rule;
    }

    Arrow arrow() const
    {
        if (record_.circle.empty()) {
            throw damaged("circle");
        }
        Arrow rule{checked(record_.circle, 1, Arrow::kMostCircleCells),
                   checked(record_.cells, 1, kMostCellsInASum - Arrow::kMostCircleCells)};
        std::vector<int> all = rule.circle;
        all.insert(all.end(), rule.shaft.begin(), rule.shaft.end());
        checked(all, 0, kMostCellsInASum);
        return rule;
    }

    const RuleRecord& record_;
    const Geometry& board_;
};

} // namespace

std::vector<RuleRecord> recordsOf(const Ruleset& ruleset)
{
    std::vector<RuleRecord> records;
    const auto gathering = [&](const QString& kind) -> RuleRecord& {
        return !records.empty() && records.back().kind == kind ? records.back()
                                                               : records.emplace_back(RuleRecord{kind});
    };
    const Overloaded add{
        // These two have keys of their own.
        [](const Regions&) {},
        [](const Cage&) {},
        [&](const ExtraHouse& house) {
            records.push_back({"house", house.cells.toVector()});
        },
        [&](const Diagonal& diagonal) {
            records.push_back({.kind = "diagonal", .words = {diagonal.rises ? "up" : "down"}});
        },
        [&](const AntiChess& chess) { records.push_back({keyIn(kPieceKeys, chess.piece)}); },
        [&](const Parity& parity) { gathering(parity.isOdd ? "odd" : "even").cells.push_back(parity.cell); },
        [&](const EdgeMark& mark) { records.push_back(recordOf(mark)); },
        [&](const Unmarked& unmarked) {
            for (const Relation relation : unmarked.relations) {
                gathering("unmarked").words << keyIn(kRelationKeys, relation);
            }
        },
        [&](const Thermometer& thermometer) {
            records.push_back({"thermometer", thermometer.cells});
        },
        [&](const Arrow& arrow) {
            records.push_back({"arrow", arrow.shaft, arrow.circle});
        },
    };
    for (const Rule& rule : ruleset.rules) {
        std::visit(add, rule);
    }
    return records;
}

std::vector<Rule> rulesFrom(const std::vector<RuleRecord>& records, const Geometry& board)
{
    std::vector<Rule> rules;
    for (const RuleRecord& record : records) {
        std::ranges::move(RuleReader(record, board).read(), std::back_inserter(rules));
        if (std::ssize(rules) > kMostRules) {
            throw FormatError(Tr::tr("A puzzle can have at most %n marks and lines.", nullptr, kMostRules));
        }
    }
    return rules;
}

} // namespace nonet
