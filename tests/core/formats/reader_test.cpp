#include "core/formats/cell_text.h"
#include "core/formats/formats.h"
#include "core/formats/reader.h"
#include "core/model/random.h"
#include "core/text/language.h"
#include "support/catch.h"
#include "support/note_styles.h"
#include "support/texts.h"

#include <QStringEncoder>

namespace nonet::test {

TEST_CASE("One puzzle reads the same however it is written down", "[formats]")
{
    const QString zeros = QString(kEasyLine).replace('.', '0');
    QString fullWidth = zeros;
    for (QChar& mark : fullWidth) {
        mark = QChar(mark.unicode() - '0' + u'０');
    }
    const QStringList forms{zeros,
                            fullWidth,
                            "0123456789abcdef " + zeros + " 2.6 # no. 17",
                            kEasyLine + ',' + gridText(ratedOf(kEasyLine).solution, kClassicSize),
                            kEasyLine.split("").join(' '),
                            kEasyLine.left(27) + '\n' + kEasyLine.mid(27, 27) + '\n' + kEasyLine.mid(54),
                            "Sunday, no. 12\n\n" + rowsOf("", "_"),
                            "2472\n" + rowsOf(" ", "-"),
                            rowsOf("", "x").replace('\n', "\r"),
                            rowsOf(" ", "*").replace('\n', "\r\n\r\n"),
                            "```\n" + rowsOf(" ", ".") + "```",
                            rowsOf("\t", ""),
                            rowsOf(",", ".").insert(18, "  \n,,,,,,,,\n"),
                            rowsOf(",", "0").replace(",", ".0,"),
                            rowsOf(";", "", ";", ";"),
                            rowsOf(R"(",")", "", "\"", "\""),
                            "Title,,,,,,,,\n,,,,,,,,\n" + rowsOf(",", "") + ",,,,,,,,\n",
                            rowsOf(" │ ", " ", "║ ", " ║\n╟───┼───╢"),
                            "|1|2|3|4|5|6|7|8|9|\n|---|---|---|---|---|---|---|---|---|\n" + rowsOf("|", " ", "|", "|"),
                            "see https://example.org/?level=3&p=" + zeros,
                            "<opensudoku><game data=\"" + zeros + "\"/></opensudoku>",
                            "#Asomeone\n[Puzzle]\n" + rowsOf("", "."),
                            "{\n\"givens\": \"" + kEasyLine + "\",\n\"later\": 1\n}",
                            ":0000:x:" + kEasyLine + ":::"};
    for (const QString& form : forms) {
        INFO(form.toStdString());
        CHECK(only(readText(form)).puzzle == puzzleOf(kEasyLine));
    }
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        const QByteArray bytes =
            QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode("Rätsel\n" + rowsOf("", "."));
        CHECK(only(readBytes(bytes)).title == "Rätsel");
    }
    const QString titled = "Rätsel\r\n" + rowsOf("", ".");
    const QString nbsp(QChar::Nbsp);
    for (const QByteArray& bytes :
         {titled.toLatin1(), QByteArray(QStringEncoder(QStringConverter::Utf16LE).encode(titled)),
          QByteArray(QStringEncoder(QStringConverter::Utf16BE).encode(titled)), rowsOf(nbsp, ".").toLatin1(),
          rowsOf("", "·").toLatin1(), rowsOf(" ", "·").toLatin1(), rowsOf("¦", "0").toLatin1(),
          kEasyLine.split("", Qt::SkipEmptyParts).join(nbsp).toLatin1()}) {
        INFO(bytes.toHex().left(60).toStdString());
        CHECK(only(readBytes(bytes)).puzzle == puzzleOf(kEasyLine));
    }
}

TEST_CASE("Other programs' notations keep their orientation and progress", "[formats]")
{
    CHECK(only(readText("<ksudoku><graph order=\"4\"/><values>_b_____________e</values></ksudoku>")).puzzle ==
          puzzleOf("....1..........4"));
    CHECK(only(readText("2x2:a1m4")).puzzle == puzzleOf(".1.............4"));
    CHECK(only(readText("3x2:zj")).puzzle.geometry().regionOf(at(3, 1, 6)) == 0);
    const Document gnome = only(readText(
        R"({"cells":[{"position":[0,1],"value":5,"fixed":true},{"position":[1,0],"value":6},{"position":[2,0],"earmarks":[1,2]}]})"));
    CHECK(gnome.puzzle.givens()[at(1, 2)] == 5);
    CHECK(gnome.entries[at(2, 1)] == 6);
    CHECK(gnome.corner[at(3, 1)] == DigitSet{1, 2});
    const Document wiki = only(readText("https://example.org/?bd=S9B050b0l" + QString("00").repeated(78)));
    CHECK(wiki.entries[1] == 2);
    CHECK(wiki.corner[2] == DigitSet{1, 2});
    CHECK(only(readText("3x3::k:769:769:" + QString("2:").repeated(79))).puzzle.cages() ==
          std::vector<Cage>{{3, {0, 1}}});
    const Document pencil = only(readText("1 23 3 4\n. . 23 .\n. . . .\n. . . ."));
    CHECK(pencil.puzzle == puzzleOf("1..4............"));
    CHECK(pencil.corner[2] == DigitSet{3});
}

TEST_CASE("A refusal names its cause and its line", "[formats]")
{
    CHECK(refusalOf("\n" + kEasyLine.chopped(1)) == "Line 2: Found 80 cells, expected 81.");
    CHECK(refusalOf(rowsOf("", ".").remove(41, 1)) == "Line 5: Row 5 has 8 cells, expected 9.");
    CHECK(refusalOf(rowsOf("", ".").chopped(10)).contains("Found 8 rows"));
    CHECK(refusalOf(QString(kEasyLine).replace(10, 1, "q")).contains("“q” in row 2"));
    CHECK(refusalOf(rowsOf(",", "").replace(1, 0, "n/a")).contains("“n/a” in row 1"));
    CHECK(refusalOf("https://www.sudokuwiki.org/ColourSudoku.aspx?bd=" + kEasyLine).contains("extra regions"));
    CHECK(refusalOf("5x5:a").contains("25×25"));
    CHECK(refusalOf("https://example.org/play?id=4711").contains("never downloads"));
    CHECK(refusalOf("nonet://play?p=1234").contains("Found 4 cells"));
    CHECK(refusalOf("nonet://play?p=0000000000000000&c=3_0_1-4_1_2").contains("R1C2 is in two cages"));
    CHECK(refusalOf("................ 1112112233443344").contains("5 instead of 4"));
    CHECK(refusalOf(QString(100'000, '[')).contains("nested"));
    CHECK(refusalOf("<opensudoku>" + QString("<a>").repeated(100'000)).contains("nested"));
    CHECK(refusalOf(" ").contains("empty"));
    CHECK(readBytes(QByteArray(qsizetype{33} << 20, '1')).refusals.at(0).cause.contains("32 MB"));
}

TEST_CASE("One bad line does not cost the rest", "[formats]")
{
    const Reading reading = readText((kEasyLine + '\n').repeated(5000) + kEasyLine.chopped(2) + '\n' + rowsOf("", "."));
    CHECK(reading.documents.size() == 5001);
    REQUIRE(reading.refusals.size() == 1);
    CHECK(reading.refusals.front().line == 5001);
}

TEST_CASE("JSON keeps the two kinds of notes apart, and reads candidates as corner notes", "[formats]")
{
    Document document{puzzleOf(kEasyLine)};
    document.corner[0] = {4};
    document.centre[0] = {4, 5};
    document.centre[1] = {7, 8};
    const QString text = write({document}, Format::Json);
    CHECK(readText(text).documents.front() == document);
    CHECK(text.contains(R"("candidates":["45","78",)"));

    const auto withKey = [](const QString& key, const QString& lists) {
        return readText(R"({"givens":"................",")" + key + R"(":[)" + lists + QString(R"(,"")").repeated(12) +
                        "]}");
    };
    CHECK(withKey("candidates", R"("12",12,[1,2],null)").documents.front().corner == Marks{{{1, 2}, {1, 2}, {1, 2}}});
    CHECK(withKey("centre", R"("12")").refusals.at(0).cause.contains("centre"));
}

TEST_CASE("A pencilmark grid does not pass Snyder marks off as candidates", "[formats]")
{
    Game game(sample({.level = Level::Hard}));
    Random random(1);
    keepNotes(game, NoteStyle::Snyder, {game.puzzle(), game.digits()}, random);
    CHECK(write({{game.puzzle(), {}, game.allNotes()}}, Format::Pencilmarks) ==
          write({{game.puzzle()}}, Format::Pencilmarks));
}

TEST_CASE("What we write, we read back the same", "[formats]")
{
    Random random(11);
    for (const Kind& kind : offeredKinds()) {
        const RatedPuzzle rated = sample(kind);
        Document document{rated.puzzle};
        for (const Cell cell : rated.puzzle.geometry().allCells()) {
            document.entries.set(cell, random.below(4) == 0 ? rated.solution[cell] : 0);
            document.corner[cell] = DigitSet::fromBits(random.below(1 << kind.size)).with(rated.solution[cell]);
        }
        document = tidied(document);
        for (const Format format : writableFormats()) {
            if (whyNotWritable(document.puzzle, format)) {
                continue;
            }
            const QString text = write({document, document}, format);
            INFO(text.toStdString());
            const Reading reading = readText(text);
            REQUIRE(reading.documents.size() == 2);
            if (format == Format::Pencilmarks) {
                CHECK(reading.documents.back().digits() == document.digits());
                const CandidateGrid possible(document.puzzle, document.digits());
                for (const Cell cell : possible.openCells()) {
                    const DigitSet noted = document.corner[cell] & possible.candidates(cell);
                    const DigitSet read = reading.documents.back().corner[cell];
                    CHECK((read == noted || (read.empty() && noted.isSingle())));
                }
            } else if (format == Format::SudokuWiki) {
                CHECK(reading.documents.back().puzzle == document.puzzle);
                CHECK(reading.documents.back().entries == document.entries);
                CHECK(reading.documents.back().hasNotes());
            } else {
                CHECK(reading.documents.back() ==
                      (format == Format::Json || format == Format::OpenSudoku ? document : Document{document.puzzle}));
            }
        }
    }
}

} // namespace nonet::test
