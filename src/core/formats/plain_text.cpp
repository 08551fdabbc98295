#include "core/formats/plain_text.h"

#include "core/formats/checked_rules.h"
#include "core/formats/game_ids.h"
#include "core/formats/grid_rows.h"
#include "core/formats/json.h"
#include "core/formats/large_boards.h"
#include "core/formats/links.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace nonet {
namespace {

constexpr int kFewestCells = kBoardSizes[0] * kBoardSizes[0];
constexpr int kLongestTitle = 80;

bool partsTokens(QChar mark)
{
    return !isCellMark(mark) && !mark.isLetter() && mark != '?';
}

/// The words of a line that are long enough to be a puzzle.
std::vector<QStringView> longTokensOf(QStringView line)
{
    std::vector<QStringView> tokens;
    for (const auto* start = line.begin(); start != line.end();) {
        const auto* end = std::find_if(start, line.end(), partsTokens);
        if (end - start >= kFewestCells - 1) {
            tokens.emplace_back(start, end);
        }
        start = end == line.end() ? end : end + 1;
    }
    return tokens;
}

/// Cells only, and not just a rule of dashes.
bool isCells(QStringView token)
{
    return std::ranges::all_of(token, isCellMark) &&
           (std::ranges::any_of(token, isDigitMark) || token.count('.') == token.size() ||
            token.count('0') == token.size());
}

/// A second token may be the solution, a further puzzle or the regions. Only regions repeat a label within a row.
bool isRegionLabels(QStringView token, int size)
{
    const auto repeatsInItsRow = [&](int row) {
        const QStringView labels = token.mid(qsizetype{row} * size, size);
        return std::ranges::any_of(labels, [&](QChar label) { return labels.count(label) > 1; });
    };
    return std::ranges::all_of(
               token,
               [&](QChar label) { return label.isLetterOrNumber() && token.count(label) < qsizetype{2} * size; }) &&
           filtered(SmallSet<0>::lowest(size), repeatsInItsRow).any();
}

class TextReader {
public:
    Reading read(const QString& text)
    {
        int number = 0;
        for (const QStringView line : QStringView(text).tokenize(u'\n')) {
            ++number;
            if (!largeRows_.add(line, number)) {
                endLargeRows();
                attemptAt(reading_, number, [&] { readLine(line, number); });
            }
        }
        endLargeRows();
        endGrids();
        if (reading_.documents.empty() && reading_.refusals.empty()) {
            attemptAt(reading_, 0, [&] { readIgnoringSpaces(text); });
        }
        if (reading_.documents.empty() && reading_.refusals.empty() && bareLinkLine_ > 0) {
            reading_.refusals.push_back(
                {bareLinkLine_, Tr::tr("This link does not contain the puzzle itself, and Nonet never "
                                       "downloads anything. Open it in a browser and copy the puzzle's digits.")});
        }
        return std::move(reading_);
    }

private:
    void endLargeRows()
    {
        largeRows_.flush(
            [this](int number, const std::function<Document()>& read) {
                const std::size_t before = reading_.documents.size();
                const QString title = title_;
                endGrids();
                const bool isFirst = reading_.documents.size() == before;
                attemptAt(reading_, number, [&] {
                    reading_.documents.push_back(read());
                    reading_.documents.back().title = isFirst ? title : QString();
                });
            },
            [this](QStringView line, int number) { attemptAt(reading_, number, [&] { readLine(line, number); }); });
    }

    /// As a list, or as the first word, after which its regions may follow.
    bool readLargeLine(QStringView line)
    {
        const auto words =
            line.size() < qsizetype{4} * kFewestCells ? QList<QStringView>() : line.split(' ', Qt::SkipEmptyParts);
        std::optional<Document> document = words.isEmpty() ? std::nullopt : largeBoardInWord(words.first());
        document = document ? document : largeBoardInList(line);
        if (!document) {
            return false;
        }
        const Puzzle plain = document->puzzle;
        if (words.size() > 1 && words[1].size() == plain.geometry().cellCount() && plain.isPlainClassic() &&
            isRegionLabels(words[1], plain.size())) {
            document->puzzle = puzzleFrom(plain.size(), {regionsFrom(words[1], plain.size())}, plain.givens());
        }
        add(std::move(*document));
        return true;
    }

    void readLine(QStringView line, int number)
    {
        const QStringView trimmed = line.trimmed();
        if (trimmed.startsWith('{')) {
            add(fromJsonLine(trimmed));
        } else if (readNotation(trimmed, number) || readLargeLine(trimmed) || readTokens(trimmed) ||
                   readSpacedCells(trimmed) || grids_.add(line, number)) {
            return;
        } else if (!trimmed.startsWith('#') && !trimmed.startsWith(u"//")) {
            static const QRegularExpression padding(R"(^[\s,;"]+|[\s,;"]+$)");
            endGrids();
            title_ = trimmed.left(kLongestTitle).toString().remove(padding);
        }
    }

    bool readNotation(QStringView line, int number)
    {
        if (!line.contains(':') && !line.contains('=')) {
            return false;
        }
        const std::optional<QString> address = addressIn(line);
        std::optional<Document> document = address ? fromLink(*address) : fromGameId(line.toString());
        if (document) {
            add(std::move(*document));
        } else if (address && bareLinkLine_ == 0) {
            bareLinkLine_ = number;
        }
        return document.has_value();
    }

    /// Finds the puzzle among hashes, ratings and comments: it is the longest token of cells.
    bool readTokens(QStringView line)
    {
        const std::vector<QStringView> tokens = longTokensOf(line);
        const auto best = std::ranges::max_element(tokens, {}, [](QStringView token) {
            const bool nearlyCells = token.size() > kClassicCells * 3 / 4 && std::ranges::any_of(token, isDigitMark) &&
                                     std::ranges::count_if(token, isCellMark) >= token.size() - 2;
            return isCells(token) || nearlyCells ? token.size() : 0;
        });
        if (best == tokens.end() || !looksLikeAPuzzle(*best, line)) {
            return false;
        }
        Document document = documentFrom(*best);
        const int size = document.puzzle.size();
        std::vector<Document> further;
        for (auto other = best + 1; other != tokens.end(); ++other) {
            if (other->size() == best->size() && isRegionLabels(*other, size)) {
                document.puzzle = puzzleFrom(size, {regionsFrom(*other, size)}, document.puzzle.givens());
            } else if (other->size() == best->size() && isCells(*other) && std::ranges::any_of(*other, isBlankMark)) {
                further.push_back(documentFrom(*other));
            }
        }
        add(std::move(document));
        std::ranges::move(further, std::back_inserter(reading_.documents));
        return true;
    }

    /// A short run of digits within other text is more likely a date or a serial number than a mistyped puzzle.
    static bool looksLikeAPuzzle(QStringView token, QStringView line)
    {
        if (token.size() > kClassicCells * 3 / 4) {
            return isCells(token) || (std::ranges::any_of(token, isDigitMark) &&
                                      std::ranges::count_if(token, isCellMark) >= token.size() - 2);
        }
        if (!isCells(token)) {
            return false;
        }
        if (const std::optional<int> size = sizeWithCells(token.size())) {
            return token.size() == line.size() || digitsFrom(token, kClassicSize).bits() < 1U << *size;
        }
        return token.size() == line.size() && std::ranges::any_of(token, isDigitMark) &&
               (sizeWithCells(token.size() - 1) || sizeWithCells(token.size() + 1));
    }

    /// A whole 9x9 puzzle on one line, in groups or with commas.
    bool readSpacedCells(QStringView line)
    {
        if (line.size() < kClassicCells || line.size() > qsizetype{4} * kClassicCells) {
            return false;
        }
        static const QRegularExpression separators(R"([\s,;|/\[\]\x{fffd}])");
        const QString cells = line.toString().remove(separators);
        const bool isPencilmarkRow = !std::ranges::any_of(cells, isBlankMark);
        if (cells.size() != kClassicCells || !isCells(cells) || isPencilmarkRow) {
            return false;
        }
        add(documentFrom(cells));
        return true;
    }

    void readIgnoringSpaces(const QString& text)
    {
        const QString cells = text.simplified().remove(' ').remove(QChar::ReplacementCharacter);
        if (cells.size() >= kBoardSizes[0] && isCells(cells)) {
            add(documentFrom(cells));
        }
    }

    void add(Document document)
    {
        endGrids();
        reading_.documents.push_back(std::move(document));
    }

    void endGrids() { grids_.flush(std::exchange(title_, {})); }

    Reading reading_;
    GridRows grids_{reading_};
    LargeRows largeRows_;
    QString title_;
    int bareLinkLine_ = 0;
};

} // namespace

Reading readPlainText(const QString& text)
{
    return TextReader().read(text);
}

} // namespace nonet
