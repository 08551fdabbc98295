#include "core/formats/links.h"

#include "core/formats/checked_rules.h"
#include "core/logic/kind.h"

#include <QRegularExpression>
#include <QUrlQuery>

#include <algorithm>

namespace nonet {
namespace {

Document fromSudokuWikiPosition(QStringView pairs)
{
    constexpr int kBase = 36;
    if (pairs.size() != qsizetype{2} * kClassicCells) {
        throw wrongCellCount(pairs.size() / 2, kClassicSize);
    }
    Document document;
    Grid givens;
    for (Cell cell = 0; cell < kClassicCells; ++cell) {
        bool isNumber = false;
        const int value = pairs.mid(qsizetype{2} * cell, 2).toInt(&isNumber, kBase);
        if (!isNumber || value < 0 || value - 2 * kClassicSize >= 1 << kClassicSize) {
            throw damaged("bd=");
        }
        if (value <= kClassicSize) {
            givens.set(cell, value);
        } else if (value <= 2 * kClassicSize) {
            document.entries.set(cell, value - kClassicSize);
        } else {
            document.corner[cell] = DigitSet::fromBits(value - 2 * kClassicSize);
        }
    }
    document.puzzle = document.puzzle.withGivens(givens);
    return document;
}

Document fromSudokuWikiKiller(QStringView colours, QStringView sums)
{
    if (colours.size() != kClassicCells || sums.size() != qsizetype{2} * kClassicCells) {
        throw wrongCellCount(colours.size() != kClassicCells ? colours.size() : sums.size() / 2, kClassicSize);
    }
    const Geometry& geometry = Geometry::classic(kClassicSize);
    std::vector<Rule> cages;
    for (CellSet left = geometry.allCells(); left.any();) {
        CellSet cells;
        for (CellSet grown{left.first()}; grown.any();) {
            cells |= grown;
            grown =
                filtered(geometry.neighbours(cells), [&](Cell cell) { return colours[cell] == colours[left.first()]; });
        }
        int sum = 0;
        for (const Cell cell : cells) {
            sum += sums.mid(qsizetype{2} * cell, 2).toInt();
        }
        cages.emplace_back(cageFrom(sum, cells.toVector(), kClassicSize));
        left -= cells;
    }
    return {puzzleFrom(kClassicSize, std::move(cages), {})};
}

/// SudokuWiki has one page for each variant, and all of them take the same parameter.
std::vector<Rule> rulesOfPage(const QString& address)
{
    const QString page = address.section('?', 0, 0).section('/', -1).toLower();
    if (page.startsWith("sudokux")) {
        return fixedRulesOf(Variant::Diagonal, kClassicSize).rules;
    }
    if (page.startsWith("windoku")) {
        return windowsOf(Layout());
    }
    if (page.startsWith("coloursudoku") || page.startsWith("jigsaw")) {
        throw unsupportedRule(Tr::tr("extra regions"));
    }
    if (page.startsWith("kenken") || page.startsWith("kendoku")) {
        throw unsupportedRule(Tr::tr("arithmetic cages"));
    }
    return {};
}

Document fromSudokuWikiBoard(const QString& value)
{
    if (value.startsWith("S9B")) {
        return fromSudokuWikiPosition(QStringView(value).mid(3));
    }
    if (value.contains(',')) {
        return fromSudokuWikiKiller(value.section(',', 0, 0), value.section(',', 1));
    }
    return {Puzzle().withGivens(gridFrom(value, kClassicSize))};
}

} // namespace

std::optional<QString> addressIn(QStringView line)
{
    static const QRegularExpression address(R"((nonet:|https?://|www\.|\b(?=bd=)|(?=[?&][ps]=))[^\s<>"')\]]+)",
                                            QRegularExpression::CaseInsensitiveOption);
    const auto match = address.match(line.toString());
    return match.hasMatch() ? std::optional(match.captured()) : std::nullopt;
}

std::optional<Document> fromLink(const QString& address)
{
    static const QRegularExpression separators("[?#]|&amp;");
    const QUrlQuery query(QString(address).replace(separators, "&"));
    if (address.startsWith("nonet:", Qt::CaseInsensitive)) {
        return fromOwnLink(query);
    }
    for (const char* key : {"bd", "p", "s"}) {
        const QString value = query.queryItemValue(key, QUrl::FullyDecoded);
        // Anything shorter is an id.
        if (value.size() < kClassicCells / 2) {
            continue;
        }
        std::vector<Rule> rules = rulesOfPage(address);
        Document document = fromSudokuWikiBoard(value);
        std::ranges::copy(document.puzzle.ruleset().rules, std::back_inserter(rules));
        document.puzzle = puzzleFrom(kClassicSize, std::move(rules), document.puzzle.givens());
        return document;
    }
    return std::nullopt;
}

} // namespace nonet
