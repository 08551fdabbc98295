// The files and links of other Sudoku programs.

#include "core/formats/cell_text.h"
#include "core/formats/formats.h"
#include "core/formats/remarks.h"
#include "support/texts.h"

#include <QUrl>

#include <bit>
#include <map>

namespace nonet::test {
namespace {

/// What lz-string makes of a text, by the book and with no thought for speed.
QString lzPacked(const QString& text)
{
    std::vector<bool> bits;
    const auto put = [&](std::size_t number, auto count) {
        for (int bit = 0; bit < static_cast<int>(count); ++bit) {
            bits.push_back((number >> bit & 1) != 0);
        }
    };
    std::map<QString, std::size_t> known;
    std::size_t entries = 3;
    QString previous;
    for (qsizetype start = 0; start < text.size(); start += previous.size()) {
        if (!previous.isEmpty()) {
            known.try_emplace(previous + text[start], entries + (known.contains(text.mid(start, 1)) ? 0 : 1));
        }
        qsizetype length = 1;
        while (start + length < text.size() && known.contains(text.mid(start, length + 1))) {
            ++length;
        }
        const QString piece = text.mid(start, length);
        if (known.contains(piece)) {
            put(known[piece], std::bit_width(entries));
        } else {
            const bool isWide = piece[0].unicode() > 0xff;
            put(isWide ? 1 : 0, std::bit_width(entries));
            put(piece[0].unicode(), isWide ? 16 : 8);
            known[piece] = entries++;
        }
        entries += previous.isEmpty() ? 0 : 1;
        previous = piece;
    }
    put(2, std::bit_width(entries));
    QByteArray bytes(std::ssize(bits) / 8 + 1, 0);
    for (int bit = 0; bit < std::ssize(bits); ++bit) {
        bytes[bit / 8] = static_cast<char>(bytes[bit / 8] | (bits[bit] ? 0x80 >> bit % 8 : 0));
    }
    return QString::fromLatin1(bytes.toBase64());
}

QString fpuzzlesLink(const QString& members, const QString& firstRow = "{},{},{},{}")
{
    return "https://f-puzzles.com/?load=" + lzPacked(R"({"size":4,"grid":[[)" + firstRow + ']' +
                                                     QString(",[{},{},{},{}]").repeated(3) + ']' + members + '}');
}

Puzzle ownPuzzle(const QString& members, const QString& givens = QString(16, '.'))
{
    return only(readText(R"({"givens":")" + givens + '"' + members + '}')).puzzle;
}

} // namespace

TEST_CASE("An f-puzzles link gives its rules, and only its givens", "[formats]")
{
    const QString link = fpuzzlesLink(
        R"(,"title":"Rätsel ★","diagonal+":true,"antiking":false,"disabledlogic":["x"],"nonconsecutive":true,)"
        R"("negative":["ratio"],"killercage":[{"cells":["R4C1","R4C2"],"value":"5"},{"cells":["R4C3","R4C4"]}],)"
        R"("odd":[{"cell":"R2C2"}],"ratio":[{"cells":["R2C3","R2C4"]}],"xv":[{"cells":["R1C3","R1C4"],"value":"V"}],)"
        R"("thermometer":[{"lines":[["R3C1","R3C2"]]}],"arrow":[{"cells":["R2C1"],"lines":[["R2C1","R3C2","R3C3"]]}])",
        R"({"value":1,"given":true},{"value":2},{"c":"#fff"},{"givenPencilMarks":null})");
    const Puzzle expected = ownPuzzle(
        R"(,"cages":[{"cells":["R4C1","R4C2"],"sum":5},{"cells":["R4C3","R4C4"]}],"rules":[)"
        R"({"kind":"diagonal","direction":"up"},{"kind":"unmarked","not":["consecutive","double"]},)"
        R"({"kind":"odd","cells":["R2C2"]},{"kind":"double","cells":["R2C3","R2C4"]},)"
        R"({"kind":"pair-sum","sum":5,"cells":["R1C3","R1C4"]},{"kind":"thermometer","cells":["R3C1","R3C2"]},)"
        R"({"kind":"arrow","circle":["R2C1"],"cells":["R3C2","R3C3"]}])",
        "1...............");
    const QString payload = link.section("load=", 1);
    for (const QString& form : QStringList{link, "Try sudokupad.app/fpuzzles" + QUrl::toPercentEncoding(payload) + '.',
                                           "https://sudokupad.app/fpuz" + payload + "?setting=1",
                                           link.left(72) + '\n' + link.mid(72, 72) + '\n' + link.mid(144)}) {
        INFO(form.toStdString());
        CHECK(only(readText(form)).puzzle == expected);
    }
    CHECK(only(readText(link)).title == "Rätsel ★");
}

TEST_CASE("An f-puzzles link is never half read", "[formats]")
{
    CHECK(refusalOf(fpuzzlesLink(R"(,"renban":[{"lines":[["R1C1","R1C2"]]}])")).contains("renban"));
    CHECK(refusalOf(fpuzzlesLink(R"(,"someScript":true)")).contains("someScript"));
    CHECK(refusalOf(fpuzzlesLink(R"(,"difference":[{"cells":["R1C1","R1C2"],"value":"2"}])")).contains("difference 2"));
    CHECK(refusalOf(fpuzzlesLink(R"(,"killercage":[{"cells":["R1C1"],"value":"<3"}])")).contains("<3"));
    CHECK(refusalOf(fpuzzlesLink({}, R"({"region":null},{},{},{})")).contains("without a region"));
    CHECK(refusalOf(fpuzzlesLink(R"(,"antiking":true,"solution":"1234341221434321")")).contains("own solution"));
    CHECK(refusalOf(fpuzzlesLink({}).chopped(9)).contains("cut short"));
    CHECK(refusalOf("https://f-puzzles.com/?load=" + lzPacked("{\"" + QString(300, 'a'))).contains("grid"));
    const Document prose = only(readText(fpuzzlesLink(R"(,"ruleset":"Green cells are prime.")")));
    CHECK(remarkOn(prose).endsWith("Green cells are prime."));
}

TEST_CASE("Every version of OpenSudoku keeps its progress", "[formats]")
{
    const auto game = [](int version, const QString& firstCells, const QString& empty) {
        return fill(R"(<opensudoku><game data="version: %1&#10;%2"/></opensudoku>)", version,
                    firstCells + empty.repeated(78));
    };
    for (const QString& text :
         {game(1, "5|-|0|6|-|1|0|1,3,|1|", "0|-|1|"), game(2, "5|0||0|6|0||1|0|5||1|", "0|0||1|"),
          game(2, "5||0|6||1|0|5|1|", "0||1|"), game(3, "5|0|0|6|0|1|0|5|1|", "0|0|1|"),
          game(4, "5|0|0|0|6|0|0|1|0|1|4|1|", "0|0|0|1|"), game(5, "5|0|0|0|0|6|0|0|3|1|0|1|4|0|1|", "0|0|0|0|1|")}) {
        INFO(text.left(90).toStdString());
        const Document document = only(readText(text));
        CHECK(document.puzzle == puzzleOf('5' + QString(80, '.')));
        CHECK(document.entries[1] == 6);
        CHECK(document.notes()[2] == DigitSet{1, 3});
    }
    CHECK(refusalOf(game(6, {}, "0|")).contains("version"));
}

TEST_CASE("KSudoku's history is its progress", "[formats]")
{
    const Document document = only(readText(
        R"(<ksudoku><graph order="4"/><values>b_______________</values><history><simple-event index="1" value="3"/>)"
        R"(<complex-event><simple-event index="4" value="4"/><simple-event index="4" markers="0110"/></complex-event>)"
        R"(</history></ksudoku>)"));
    CHECK(document.entries.filledCells() == CellSet{at(2, 1, 4)});
    CHECK(document.corner[at(1, 2, 4)] == DigitSet{2, 3});
    CHECK(refusalOf(R"(<ksudoku><graph order="16"/><cage value="3">200 255</cage><graph order="4"/></ksudoku>)")
              .contains("graph"));
}

TEST_CASE("Short links and codes are read", "[formats]")
{
    CHECK(only(readText("https://sudokuexchange.com/play/?s=pC" + QString(12, 'o') + "7&d=2")).puzzle ==
          puzzleOf("1.....2." + QString(72, '.') + '7'));
    CHECK(refusalOf("https://sudokuexchange.com/play/?s=pCoo").contains("Found 20 cells"));
    CHECK(only(readText("https://example.org/js/solo.html#2x2%3Aa1m4")).puzzle == puzzleOf(".1.............4"));

    const Puzzle easy = puzzleOf(kEasyLine);
    QString counts(5, '!');
    QString places;
    for (const Digit digit : easy.geometry().allDigits()) {
        for (const Cell cell : easy.givens().cellsWith(digit, easy.geometry().allCells())) {
            counts[(digit - 1) / 2] = QChar(counts.at((digit - 1) / 2).unicode() + (digit % 2 == 1 ? 1 : 9));
            places += QChar('!' + cell / 9 + 9 * (cell % 9));
        }
    }
    CHECK(only(readText('#' + counts + places)).puzzle == easy);

    CHECK(only(readText("SumoCueV1=3+0=0" + QString("+2").repeated(78))).puzzle.cages() ==
          std::vector<Cage>{{3, {0, 1}}});
    const Puzzle jigsaw = sample({Variant::Jigsaw, kClassicSize, Level::Easy}).puzzle;
    QString tokens = "SumoCueV1";
    for (const Cell cell : jigsaw.geometry().allCells()) {
        tokens += fill("=%1J%2", jigsaw.givens()[cell], jigsaw.geometry().regionOf(cell));
    }
    CHECK(only(readText(tokens)).puzzle == jigsaw);
    CHECK(refusalOf(tokens.chopped(4)).contains("Found 80 cells"));
}

TEST_CASE("A link for SudokuWiki packs the position as that site does", "[formats]")
{
    Document document{puzzleOf('5' + QString(80, '.'))};
    document.entries.set(1, 2);
    CHECK(write({document}, Format::SudokuWiki) ==
          "https://www.sudokuwiki.org/sudoku.htm?bd=S9B050b" + QString(158, '0') + '\n');
    CHECK(write({{sample({Variant::Killer}).puzzle}}, Format::SudokuWiki).contains("killersudoku.aspx?bd=L9B"));
    CHECK(whyNotWritable(sample({Variant::Thermo}).puzzle, Format::SudokuWiki));
}

} // namespace nonet::test
