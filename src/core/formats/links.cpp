#include "core/formats/links.h"

#include "core/formats/parts.h"

#include <QRegularExpression>
#include <QUrlQuery>

#include <algorithm>

namespace nonet {
namespace {

Document fromOwnLink(const QUrlQuery& query)
{
    if (!query.hasQueryItem("p")) {
        throw damaged("p=");
    }
    const Puzzle classic = documentFrom(query.queryItemValue("p")).puzzle;
    const int size = classic.size();
    std::vector<Cage> cages;
    for (const QString& cage : query.queryItemValue("c").split('-', Qt::SkipEmptyParts)) {
        std::vector<int> numbers;
        for (const QString& field : cage.split('_')) {
            bool isNumber = false;
            numbers.push_back(field.toInt(&isNumber));
            if (!isNumber) {
                throw damaged("c=");
            }
        }
        cages.push_back(cageFrom(numbers.front(), {numbers.begin() + 1, numbers.end()}, size));
    }
    return {
        puzzleFrom(query.hasQueryItem("r") ? geometryFrom(query.queryItemValue("r"), size) : classic.sharedGeometry(),
                   std::move(cages), classic.givens())};
}

Document fromSudokuWikiPosition(QStringView pairs)
{
    constexpr int kBase = 36;
    if (pairs.size() != qsizetype{2} * kMaxCells) {
        throw wrongCellCount(pairs.size() / 2, kMaxSize);
    }
    Document document;
    Grid givens;
    for (Cell cell = 0; cell < kMaxCells; ++cell) {
        bool isNumber = false;
        const int value = pairs.mid(qsizetype{2} * cell, 2).toInt(&isNumber, kBase);
        if (!isNumber || value < 0 || value - 2 * kMaxSize >= 1 << kMaxSize) {
            throw damaged("bd=");
        }
        if (value <= kMaxSize) {
            givens.set(cell, value);
        } else if (value <= 2 * kMaxSize) {
            document.entries.set(cell, value - kMaxSize);
        } else {
            document.corner[cell] = DigitSet::fromBits(value - 2 * kMaxSize);
        }
    }
    document.puzzle = document.puzzle.withGivens(givens);
    return document;
}

Document fromSudokuWikiKiller(QStringView colours, QStringView sums)
{
    if (colours.size() != kMaxCells || sums.size() != qsizetype{2} * kMaxCells) {
        throw wrongCellCount(colours.size() != kMaxCells ? colours.size() : sums.size() / 2, kMaxSize);
    }
    const auto geometry = Geometry::classic(kMaxSize);
    std::vector<Cage> cages;
    for (CellSet left = geometry->allCells(); left.any();) {
        CellSet cells;
        for (CellSet grown{left.first()}; grown.any();) {
            cells |= grown;
            grown = filtered(geometry->neighbours(cells),
                             [&](Cell cell) { return colours[cell] == colours[left.first()]; });
        }
        int sum = 0;
        for (const Cell cell : cells) {
            sum += sums.mid(qsizetype{2} * cell, 2).toInt();
        }
        cages.push_back(cageFrom(sum, cells.toVector(), kMaxSize));
        left -= cells;
    }
    return {puzzleFrom(geometry, std::move(cages), {})};
}

/// SudokuWiki has one page for each variant, and all of them take the same parameter.
void refuseVariantPages(const QString& address)
{
    const QString page = address.section('?', 0, 0).section('/', -1).toLower();
    if (page.startsWith("sudokux")) {
        throw unsupportedRule(Tr::tr("diagonals"));
    }
    if (page.startsWith("windoku") || page.startsWith("coloursudoku") || page.startsWith("jigsaw")) {
        throw unsupportedRule(Tr::tr("extra regions"));
    }
    if (page.startsWith("kenken") || page.startsWith("kendoku")) {
        throw unsupportedRule(Tr::tr("arithmetic cages"));
    }
}

} // namespace

QString toLink(const Puzzle& puzzle)
{
    // Zeros, because chat programs take a dot at the end for punctuation.
    QString link = "nonet://play?p=" + gridText(puzzle.givens(), puzzle.size(), '0');
    if (!hasUsualBoxes(puzzle.geometry())) {
        link += "&r=" + regionsText(puzzle.geometry());
    }
    for (const Cage& cage : puzzle.cages()) {
        link += (&cage == puzzle.cages().data() ? "&c=" : "-") + asText(cage.sum);
        for (const Cell cell : cage.cells) {
            link += '_' + asText(cell);
        }
    }
    return link;
}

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
        if (value.size() < kMaxCells / 2) {
            continue;
        }
        refuseVariantPages(address);
        if (value.startsWith("S9B")) {
            return fromSudokuWikiPosition(QStringView(value).mid(3));
        }
        if (value.contains(',')) {
            return fromSudokuWikiKiller(value.section(',', 0, 0), value.section(',', 1));
        }
        return Document{Puzzle().withGivens(gridFrom(value, kMaxSize))};
    }
    return std::nullopt;
}

} // namespace nonet
