#include "core/formats/game_ids.h"

#include "core/formats/checked_rules.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <numeric>

namespace nonet {
namespace {

/// Solo's run-length form: numbers, with letters for runs of blanks.
std::vector<int> soloNumbers(const QString& text, int size)
{
    constexpr int kLargestNumber = 999;
    std::vector<int> numbers;
    bool inNumber = false;
    for (const QChar mark : text.left(qsizetype{4} * size * size)) {
        const bool isDigit = mark >= '0' && mark <= '9';
        if (isDigit && inNumber) {
            numbers.back() = std::min(kLargestNumber, numbers.back() * 10 + mark.digitValue());
        } else if (isDigit) {
            numbers.push_back(mark.digitValue());
        } else if (mark != '_') {
            numbers.resize(numbers.size() + mark.unicode() - 'a' + 1);
        }
        inNumber = isDigit;
    }
    if (std::ssize(numbers) != qsizetype{size} * size) {
        throw wrongCellCount(std::ssize(numbers), size);
    }
    return numbers;
}

/// Solo lists which edges are walls. Cells that no wall parts get the same label.
std::vector<int> soloGroups(const QString& text, int size)
{
    const int half = size * (size - 1);
    std::vector<int> labels(static_cast<std::size_t>(size) * size);
    std::iota(labels.begin(), labels.end(), 0);
    int edge = 0;
    for (const QChar mark : text) {
        for (int open = mark == '_' ? 0 : mark.unicode() - 'a' + 1; open > 0; --open, ++edge) {
            if (edge >= 2 * half) {
                throw damaged(text.left(kClassicSize));
            }
            const int along = edge % half % (size - 1);
            const int across = edge % half / (size - 1);
            const Cell cell = edge < half ? across * size + along : along * size + across;
            const int joined = labels[cell + (edge < half ? 1 : size)];
            std::ranges::replace(labels, joined, int{labels[cell]});
        }
        edge += mark == 'z' ? 0 : 1;
    }
    if (edge != 2 * half + 1) {
        throw damaged(text.left(kClassicSize));
    }
    return labels;
}

std::vector<Rule> cagesFromLabels(const std::vector<int>& labels, const std::vector<int>& sums, int size)
{
    std::map<int, std::pair<int, std::vector<int>>> groups;
    for (Cell cell = 0; cell < std::ssize(labels); ++cell) {
        auto& [sum, cells] = groups[labels[cell]];
        sum = std::max(sum, sums[cell]);
        cells.push_back(cell);
    }
    std::vector<Rule> cages;
    for (const auto& [label, group] : groups) {
        if (group.first != 0) {
            cages.emplace_back(cageFrom(group.first, group.second, size));
        }
    }
    return cages;
}

void addDiagonals(std::vector<Rule>& rules)
{
    rules.insert(rules.end(), {Diagonal{false}, Diagonal{true}});
}

Document fromSolo(const QRegularExpressionMatch& id)
{
    const QString flags = id.captured("flags");

    const int height = id.captured("height").toInt();
    const bool jigsaw = flags.contains('j');
    const bool killer = flags.contains('k');
    const int usualWidth = jigsaw ? 1 : height;
    const int size =
        checkedSize(qsizetype{height} * (id.capturedLength("width") > 0 ? id.captured("width").toInt() : usualWidth));
    const QStringList fields = id.captured("fields").split(',');
    if (fields.size() != 1 + (jigsaw ? 1 : 0) + (killer ? 2 : 0)) {
        throw damaged(killer ? "cages" : "regions");
    }
    Grid givens;
    const std::vector<int> numbers = soloNumbers(fields.first(), size);
    for (Cell cell = 0; cell < std::ssize(numbers); ++cell) {
        givens.set(cell, checkedDigit(numbers[cell], size));
    }
    const Regions regions = regionsFrom(jigsaw ? soloGroups(fields[1], size) : Layout{size}.boxLabels(height), size);
    std::vector<Rule> rules;
    if (killer) {
        rules = cagesFromLabels(soloGroups(fields[fields.size() - 2], size), soloNumbers(fields.last(), size), size);
    }
    rules.emplace_back(regions);
    if (flags.contains('x')) {
        addDiagonals(rules);
    }
    return {puzzleFrom(size, std::move(rules), givens)};
}

Document fromPerfectSudoku(const QRegularExpressionMatch& id)
{
    constexpr int kSumFactor = 256;

    std::vector<int> labels;
    std::vector<int> sums;
    for (const QString& field : id.captured("numbers").split(':', Qt::SkipEmptyParts)) {
        labels.push_back(field.toInt());
        sums.push_back(labels.back() / kSumFactor);
    }
    if (labels.size() != kClassicCells) {
        throw wrongCellCount(std::ssize(labels), kClassicSize);
    }
    std::vector<Rule> rules = cagesFromLabels(labels, sums, kClassicSize);
    if (id.captured("flags").contains('d')) {
        addDiagonals(rules);
    }
    return {puzzleFrom(kClassicSize, std::move(rules), {})};
}

Document fromHodoku(const QRegularExpressionMatch& id)
{
    const QString grid = id.captured("grid");
    const Grid digits = gridFrom(QString(grid).remove('+'), kClassicSize);
    static const QRegularExpression entry(R"(\+[^+])");
    Document document = documentFrom(QString(grid).replace(entry, "."));
    document.entries = digits;
    // The format lists what is gone from the candidates that the digits leave.
    for (const Cell cell : digits.cellsWith(0, document.puzzle.geometry().allCells())) {
        document.corner[cell] = DigitSet::lowest(kClassicSize) - digits.digitsIn(document.puzzle.peers(cell));
    }
    for (const QString& removed : id.captured("removed").split(' ', Qt::SkipEmptyParts)) {
        if (removed.size() != 3 || !std::ranges::all_of(removed, isDigitMark)) {
            throw damaged(removed.left(kClassicSize));
        }
        const Cell cell = document.puzzle.geometry().cellAt(removed[1].digitValue() - 1, removed[2].digitValue() - 1);
        document.corner[cell].erase(removed[0].digitValue());
    }
    return tidied(document);
}

} // namespace

std::optional<Document> fromGameId(const QString& line)
{
    static const QRegularExpression perfect(R"(^3x3:(?<flags>[a-z]*):k:(?<numbers>[\d:]*))");
    static const QRegularExpression hodoku(R"(^:\d{4}[^:]*:[^:]*:(?<grid>[+.\d]+):(?<removed>[\d ]*))");
    static const QRegularExpression solo(R"(^(?<height>\d{1,4})(?=[xjk])(x(?<width>\d{1,4}))?(?<flags>[a-z][a-z\d]*)?:)"
                                         R"((?<fields>[a-z\d_]+(,[a-z_]+)*(,[a-z\d_]+)?)(\s|$))");
    if (const auto id = perfect.match(line); id.hasMatch()) {
        return fromPerfectSudoku(id);
    }
    if (const auto id = hodoku.match(line); id.hasMatch()) {
        return fromHodoku(id);
    }
    if (const auto id = solo.match(line); id.hasMatch()) {
        return fromSolo(id);
    }
    return std::nullopt;
}

} // namespace nonet
