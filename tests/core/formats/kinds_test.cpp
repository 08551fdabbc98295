// Large boards and further rules, in files and links.

#include "core/formats/cell_text.h"
#include "core/formats/formats.h"
#include "core/formats/reader.h"
#include "core/text/language.h"
#include "support/catch.h"
#include "support/puzzles.h"

namespace nonet::test {
namespace {

Puzzle plainOf(Variant variant, int size)
{
    return sample({variant, size, Level::Easy}).puzzle;
}

/// `signs` has a blank, and then the digits.
QString textOf(const Puzzle& puzzle, const QStringList& signs, const QString& between, const QString& gap = {})
{
    const Geometry& board = puzzle.geometry();
    QString text;
    for (int row = 0; row < board.layout().extent(); ++row) {
        QStringList cells;
        for (int column = 0; column < board.layout().extent(); ++column) {
            const std::optional<Cell> cell = board.findCell(row, column);
            cells << (cell ? signs[puzzle.givens()[*cell]] : gap);
        }
        text += cells.join(between) + '\n';
    }
    return text;
}

QStringList marks(const QString& all)
{
    return all.split("", Qt::SkipEmptyParts);
}

QStringList numbers(const QString& blank, int first, int width = 1)
{
    QStringList signs{blank};
    for (int index = 0; index < kMaxDigits; ++index) {
        signs << QString::number(first + index).rightJustified(width);
    }
    return signs;
}

void checkReads(const QString& text, const Puzzle& puzzle)
{
    INFO(text.toStdString());
    const Reading reading = readText(text);
    REQUIRE(reading.refusals.empty());
    REQUIRE(reading.documents.size() == 1);
    CHECK(reading.documents.front().puzzle == puzzle);
}

QString causeOf(const QString& text)
{
    useLanguage("en");
    INFO(text.toStdString());
    const Reading reading = readText(text);
    REQUIRE(reading.documents.empty());
    return reading.refusals.at(0).cause;
}

QString withRule(const QString& rule)
{
    return R"({"givens":")" + kEasyLine + R"(","rules":[)" + rule + "]}";
}

} // namespace

TEST_CASE("Any mix of rules reads back from every format that takes it", "[formats]")
{
    std::vector<RatedPuzzle> puzzles{sample({{Variant::Samurai, Variant::Diagonal}})};
    for (int seed = 0; seed < 40; ++seed) {
        puzzles.push_back(dug(mixedPuzzle(seed % 2 == 0 ? 6 : 8, seed), 1, Random(seed)));
    }
    for (const int size : {8, 12, 16}) {
        puzzles.push_back(sample({Variant::Classic, size}));
    }
    for (const RatedPuzzle& rated : puzzles) {
        for (const Format format : writableFormats()) {
            if (!whyNotWritable(rated.puzzle, format)) {
                checkReads(write({{rated.puzzle}}, format), rated.puzzle);
            }
        }
        const Document document = documentOf(CandidateGrid(rated.puzzle, rated.puzzle.givens()));
        CHECK(readText(write({document}, Format::Json)).documents.front() == document);
    }
}

TEST_CASE("A 16x16 reads the same however its digits are written", "[formats]")
{
    const Puzzle& puzzle = plainOf(Variant::Classic, 16);
    for (const QString& between : QStringList{"", " ", ",", "\t", " | "}) {
        for (const char* all : {".123456789ABCDEFG", "0123456789abcdefg", "*0123456789ABCDEF", ".ABCDEFGHIJKLMNOP",
                                "-123456789ABCDEFG"}) {
            checkReads(textOf(puzzle, marks(all), between), puzzle);
        }
    }
    checkReads(textOf(puzzle, marks(".0123456789ABCDEF"), "").remove('\n'), puzzle);
    checkReads(textOf(puzzle, numbers(" 0", 1, 2), " "), puzzle);
    checkReads(textOf(puzzle, numbers("-", 1), " ").replace("\n", "\r\n\r\n"), puzzle);
    checkReads(textOf(puzzle, numbers(".", 0), " "), puzzle);
    checkReads("Hexadoku 16x16 #1\n" + textOf(puzzle, marks(".123456789ABCDEFG"), ""), puzzle);
    checkReads("Sunday's giant\n" + textOf(puzzle, numbers("", 1), ";"), puzzle);
    checkReads(numbers("", 1).mid(1).join(',') + '\n' + textOf(puzzle, numbers("", 1), ","), puzzle);
    checkReads(textOf(puzzle, numbers("0", 1), " ").simplified(), puzzle);
}

TEST_CASE("The gaps of a Samurai are known by their place", "[formats]")
{
    const Puzzle& puzzle = plainOf(Variant::Samurai, kClassicSize);
    checkReads(textOf(puzzle, marks("-123456789"), " ", "-"), puzzle);
    checkReads(textOf(puzzle, marks("0123456789"), "", "."), puzzle);
    checkReads(textOf(puzzle, marks(".123456789"), "", "#"), puzzle);
    checkReads(textOf(puzzle, marks(".123456789"), "", " "), puzzle);
    checkReads(textOf(puzzle, numbers("", 1), ","), puzzle);
    CHECK(causeOf(textOf(puzzle, marks(".123456789"), "", "#").replace(10, 1, "7")).contains("column 11"));
}

TEST_CASE("A damaged large board is refused, and none of its rows passes for a small one", "[formats]")
{
    const QString whole = textOf(plainOf(Variant::Classic, 16), marks(".123456789ABCDEFG"), "");
    CHECK(causeOf(QString(whole).remove(17 * 4 + 2, 1)) == "Row 5 has 15 cells, expected 16.");
    CHECK(causeOf(whole.mid(1)) == "Row 1 has 15 cells, expected 16.");
    CHECK(causeOf(whole.mid(17)) == "Found 15 rows, expected 16.");
    CHECK(causeOf(whole + whole.left(17)) == "Found 17 rows, expected 16.");
    CHECK(causeOf(QString(whole).replace(whole.indexOf('.'), 1, "0")).contains("not clear"));
    CHECK(causeOf(QString(whole).replace(17 * 4 + 2, 1, "?")).contains("?"));
}

TEST_CASE("Sixteen small puzzles are no large one, nor is a sheet with spare columns", "[formats]")
{
    CHECK(readText(QString(".3.4..1324..3.4.\n").repeated(16)).documents.size() == 16);
    const Puzzle& six = plainOf(Variant::Classic, 6);
    checkReads(",,,,,,,\n" + textOf(six, numbers("", 1), ",").replace("\n", ",,\n") + ",,,,,,,\n", six);
    const Puzzle& eight = plainOf(Variant::Classic, 8);
    checkReads(textOf(eight, numbers("", 1), ","), eight);
    CHECK(readText(textOf(eight, marks(".12345678"), "") + '\n' + textOf(eight, marks(".12345678"), " "))
              .documents.size() == 2);
}

TEST_CASE("A rule that is unknown or damaged is refused by name", "[formats]")
{
    CHECK(causeOf(withRule(R"({"kind":"renban","cells":["R1C1","R1C2"]})")).contains("renban"));
    CHECK(causeOf(withRule(R"({"kind":"sandwich","cells":[[0,1]],"sum":3})")).contains("sandwich"));
    CHECK(causeOf(withRule(R"({"kind":"pair-sum","sum":7,"cells":["R1C1","R1C2"]})")).contains("pair-sum 7"));
    CHECK(causeOf(withRule(R"({"kind":"unmarked","not":["less"]})")).contains("unmarked less"));
    CHECK(causeOf(withRule(R"({"kind":"double","cells":["R1C1","R1C3"]})")).contains("share an edge"));
    CHECK(causeOf(withRule(R"({"kind":"house","cells":["R1C1"]})")).contains("1 cell, expected 9"));
    CHECK(causeOf(withRule(R"({"kind":"odd","cells":["R10C1"]})")).contains("outside"));
    CHECK(causeOf(withRule(R"({"kind":"arrow","circle":["R1C1"],"cells":["R1C2","R1C1"]})")).contains("twice"));
    CHECK(causeOf(withRule(R"({"kind":"diagonal"})")).contains("direction"));
    CHECK(causeOf(R"({"layout":"butterfly","givens":"."})").contains("butterfly"));
    const QString link = write({{puzzleOf(kEasyLine)}}, Format::Link).trimmed();
    CHECK(causeOf(link + "&whisper=0_1_2").contains("whisper"));
    CHECK(causeOf(link + "&anti-queen=1").contains("anti-queen"));
    CHECK(causeOf(link + "&anti-king=0").contains("anti-king"));
    checkReads(link + "&utm_source=chat", puzzleOf(kEasyLine));
}

TEST_CASE("The diagonals of other programs are read", "[formats]")
{
    const Puzzle diagonal(fixedRulesOf(Variant::Diagonal, kClassicSize));
    checkReads("3x3x:zzzc", diagonal);
    checkReads("https://www.sudokuwiki.org/SudokuX.aspx?bd=" + kEasyLine,
               diagonal.withGivens(puzzleOf(kEasyLine).givens()));
}

TEST_CASE("A link with further rules has no key that the first release would play", "[formats]")
{
    CHECK(!write({{plainOf(Variant::AntiKnight, kClassicSize)}}, Format::Link).contains("p="));
}

} // namespace nonet::test
