// Text as people really bring it: decorated, beside its solution, or one row too long.

#include "core/formats/cell_text.h"
#include "core/formats/formats.h"
#include "core/formats/json.h"
#include "core/formats/remarks.h"
#include "support/texts.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace nonet::test {
namespace {

QString easySolution()
{
    return gridText(ratedOf(kEasyLine).solution, kClassicSize);
}

QString blockOf(const QString& cells, const QString& between = {})
{
    return rowsOf(between, ".", {}, {}, cells);
}

/// %1 in each line becomes its label.
QString withLabels(const QString& rows, const QString& labels)
{
    QStringList lines = rows.split('\n', Qt::SkipEmptyParts);
    for (int row = 0; row < lines.size(); ++row) {
        lines[row].replace("%1", labels.mid(row, 1));
    }
    return lines.join('\n') + '\n';
}

QString listsOf(const QString& cells, const QString& blank, const QString& quote = {})
{
    return '[' + rowsOf(quote + ", " + quote, blank, '[' + quote, quote + "],", cells).chopped(2) + ']';
}

QString wrappedAt(QString line, int width, const QString& lineEnd = "\n")
{
    return line.replace(QRegularExpression(QString("(.{%1})(?=.)").arg(width)), "\\1" + lineEnd);
}

void checkAllRead(const QStringList& forms, const Puzzle& puzzle)
{
    for (const QString& form : forms) {
        INFO(form.toStdString());
        const Reading reading = readText(form);
        CHECK((reading.refusals.empty() ? "" : reading.refusals.front().text().toStdString()).empty());
        CHECK((reading.documents.size() == 1 && reading.documents.front().puzzle == puzzle));
    }
}

} // namespace

TEST_CASE("Decoration falls away", "[formats]")
{
    const QString zeros = QString(kEasyLine).replace('.', '0');
    const QString drawn = write({{puzzleOf(kEasyLine)}}, Format::Grid);
    const QString link = "https://example.org/?p=" + kEasyLine;
    checkAllRead({"On Monday you wrote:\n" + rowsOf(" ", ".", "> > "),
                  "> " + wrappedAt(kEasyLine, 70, "\n> "),
                  "Hello,\n\n" + wrappedAt(zeros, 75, "=\n") + "\n\nBye",
                  "Look:\n" + wrappedAt(link, 72) + "\nThanks",
                  "[quote=\"Ann\"][code]" + drawn.trimmed() + "[/code][/quote]",
                  "[url=" + link + "]this one[/url]",
                  "[Puzzle] Help, please\n" + drawn,
                  "<pre>" + rowsOf("", ".", {}, "<br>") + "</pre>",
                  "```text\n" + drawn + "```",
                  "`" + kEasyLine + "`",
                  "**" + kEasyLine + "**",
                  "Here it is: " + kEasyLine + '.',
                  zeros + '.',
                  kEasyLine + '.',
                  "(see " + link + ").",
                  link + '.',
                  "[today's](" + link + ')',
                  QString(kEasyLine).replace("...", "…"),
                  QString(drawn).replace('-', u'—'),
                  rowsOf(" ", "–"),
                  QString(drawn).replace('.', ' '),
                  QString(drawn).replace('.', ' ').remove(QRegularExpression(R"((?m)^[|+]| *[|+]$)")),
                  "Index .................... 7\nIntro ...............2\n" + kEasyLine,
                  "640x480:24 JPG\n" + rowsOf(" ", "0"),
                  "9\n" + rowsOf(" ", "-1"),
                  rowsOf(",", "-1"),
                  "board = " + listsOf(kEasyLine, "None"),
                  "grid = " + listsOf(kEasyLine, "None").remove('\n') + ';',
                  "board = np.array(" + listsOf(kEasyLine, "0") + ')',
                  listsOf(kEasyLine, ".", "'"),
                  "[\n" + rowsOf(", ", "0", "  [", "],") + "]",
                  "int grid[9][9] = {\n" + rowsOf(", ", "0", "    {", "},") + "};",
                  "int grid[81] = {\n" + rowsOf(", ", "0", "    ", ",").chopped(2) + "\n};",
                  "rows = [\n" + rowsOf("", ".", "  \"", "\",") + "]"},
                 puzzleOf(kEasyLine));
}

TEST_CASE("The names of rows and columns are no cells", "[formats]")
{
    checkAllRead(
        {"0,1,2,3,4,5,6,7,8\n" + rowsOf(",", "0"), "A;B;C;D;E;F;G;H;I\n" + rowsOf(";", ""),
         rowsOf(" ", ".") + "1 2 3 4 5 6 7 8 9\n",
         ",0,1,2,3,4,5,6,7,8\n" + withLabels(rowsOf(",", "0", "%1,"), "012345678"),
         "\t1\t2\t3\t4\t5\t6\t7\t8\t9\n" + withLabels(rowsOf("\t", "", "%1\t"), "123456789"),
         "  1 2 3 4 5 6 7 8 9\n" + withLabels(rowsOf(" ", ".", "%1 "), "ABCDEFGHJ"),
         "    a b c d e f g h i\n" + withLabels(rowsOf(" ", ".", "%1 | ", " | %1"), "123456789"),
         "    c1 c2 c3 c4 c5 c6 c7 c8 c9\n" + withLabels(rowsOf("  ", ".", "r%1: "), "123456789"),
         withLabels(rowsOf("", "0", "Row %1: "), "123456789"),
         "| |1|2|3|4|5|6|7|8|9|\n|-|-|-|-|-|-|-|-|-|-|\n" + withLabels(rowsOf("|", " ", "|%1|", "|"), "ABCDEFGHI")},
        puzzleOf(kEasyLine));
    // A first column may count by chance.
    const QString counting =
        withLabels(rowsOf(" ", ".", "%1 ", {}, QString(kClassicCells, '.')), "123456789").replace(" .\n", "\n");
    CHECK(only(readText(counting)).puzzle.givens()[at(9, 1)] == 9);
    const Puzzle eight = sample({Variant::Classic, 8, Level::Easy}).puzzle;
    const QString rows =
        wrappedAt(gridText(eight.givens(), 8).split("", Qt::SkipEmptyParts).join(',').prepend(','), 16);
    checkAllRead({",1,2,3,4,5,6,7,8\n" + withLabels("%1" + QString(rows).replace("\n", "\n%1"), "12345678")}, eight);
}

TEST_CASE("A row too many is refused, and not dropped", "[formats]")
{
    const QString rows = rowsOf("", ".");
    CHECK(refusalOf(rows.left(30) + rows.mid(20)) == "Line 1: Found 10 rows, expected 9.");
    CHECK(refusalOf(QString(rows + rows.right(10)).replace("\n", "\n\n")).contains("Found 10 rows"));
    CHECK(refusalOf(rows + rows.mid(10)).contains("Found 17 rows, expected 18"));
    CHECK(refusalOf(QString(rows).replace(42, 1, "q")).contains("“q” in row 5"));
    CHECK(refusalOf(listsOf(kEasyLine, "0").replace("[[", "[[0,0,0,0,0,0,0,0,0],[")).contains("Found 10 rows"));
    CHECK(refusalOf(listsOf(kEasyLine, "0").replace("[[", "[[0, ")).contains("Row 1 has 10 cells"));
    CHECK(readText(rows + rows).documents.size() == 2);
    CHECK(readText(kEasyLine.chopped(1) + ',' + easySolution()).documents.empty());
}

TEST_CASE("A full grid beside a puzzle is its solution", "[formats]")
{
    const QString solution = easySolution();
    checkAllRead({blockOf(kEasyLine) + "\nSolution:\n" + blockOf(solution),
                  blockOf(solution) + '\n' + blockOf(kEasyLine), blockOf(kEasyLine) + blockOf(solution),
                  kEasyLine + '\n' + solution, kEasyLine + ',' + QString(solution).replace(2, 1, "9"),
                  "solution;puzzle\n" + solution + ';' + kEasyLine,
                  R"({"answer":)" + listsOf(solution, "0") + R"(,"board":)" + listsOf(kEasyLine, "0") + '}'},
                 puzzleOf(kEasyLine));
    const RatedPuzzle other = sample({.level = Level::Hard});
    const QStringList blocks{kEasyLine, gridText(other.puzzle.givens(), kClassicSize), "Solutions", solution,
                             gridText(other.solution, kClassicSize)};
    CHECK(readText(blocks.join('\n')).documents.size() == 2);
    CHECK(readText(kEasyLine + '\n' + blocks.last()).documents.size() == 2);

    useLanguage("en");
    CHECK(remarkOn(only(readText(solution))).contains("already full"));
    CHECK(remarkOn(only(readText(kEasyLine))).isEmpty());
    CHECK(refusalOf("7,\"" + QString("[12: r1c1 r1c2] ").repeated(20) + "\"," + solution).contains("already full"));
    CHECK(refusalOf(R"({"solution":")" + solution + "\"}").contains("already full"));
}

TEST_CASE("Labels beside givens are regions, and cages are not passed over", "[formats]")
{
    const RatedPuzzle jigsaw = sample({Variant::Jigsaw, kClassicSize, Level::Easy});
    const QString givens = gridText(jigsaw.puzzle.givens(), kClassicSize);
    const QString labels = regionsText({jigsaw.puzzle.geometry().regionLabels()});
    const auto renamed = [&](char16_t first) {
        QString names = labels;
        std::ranges::transform(names, names.begin(), [&](QChar label) { return QChar(label.unicode() - '1' + first); });
        return names;
    };
    checkAllRead({blockOf(givens, " ") + blockOf(labels, " "), blockOf(givens) + "\nRegions\n" + blockOf(renamed('A')),
                  blockOf(renamed('0')) + '\n' + blockOf(givens), givens + '\n' + renamed('a'), labels + ',' + givens,
                  givens + ',' + gridText(jigsaw.solution, kClassicSize) + ',' + labels,
                  R"({"grid":)" + listsOf(givens, "0") + R"(,"regions":)" + listsOf(renamed('0'), "0") + '}'},
                 jigsaw.puzzle);

    QString cages;
    for (int cell = 0; cell < kClassicCells; ++cell) {
        cages += QChar('A' + cell / 3 % 26);
    }
    CHECK(refusalOf(kEasyLine + ',' + cages).contains("cages"));
    CHECK(refusalOf(R"({"grid":)" + listsOf(kEasyLine, "0") + R"(,"cages":[{"sum":3}]})").contains("cages"));
    CHECK(refusalOf(R"({"variant":"diagonal","puzzle":")" + kEasyLine + "\"}").contains("diagonal"));
}

TEST_CASE("Any JSON is searched", "[formats]")
{
    const QString flat = '[' + kEasyLine.split("", Qt::SkipEmptyParts).join(',').replace('.', '0') + ']';
    checkAllRead(
        {listsOf(kEasyLine, "-1"), listsOf(kEasyLine, "", "\""), flat,
         R"({"data":{"grids":[{"value":)" + listsOf(kEasyLine, "null") + R"(,"id":"2026010112000001"}]}})",
         R"({"rows":[)" + rowsOf("", ".", "\"", "\",").chopped(2) + "]}",
         R"({"mission":")" + kEasyLine + R"(","diagonal":false,"cages":[]})",
         R"({"cells":)" + listsOf(kEasyLine, "0").replace(QRegularExpression("(\\d)"), R"({"value":\1})") + '}'},
        puzzleOf(kEasyLine));
    const Document killer{sample({Variant::Killer}).puzzle};
    const QString indented = QJsonDocument(toJson(killer)).toJson();
    checkAllRead({"Here:\n```json\n" + indented + "```\nEnjoy", "// saved\nconst puzzle = " + indented.trimmed() + ';',
                  "> " + QString(indented).replace("\n", "\n> "), QString(indented).replace("\n}", ",\n}")},
                 killer.puzzle);
    const QString record = R"({"q":)" + flat + "}";
    CHECK(readText(record + '\n' + record).documents.size() == 2);
    CHECK(readText(flat + '\n' + flat).documents.size() == 2);
    CHECK(refusalOf(R"({"name":"Sudoku","scores":[1,2,3]})").contains("no puzzle"));
    CHECK(refusalOf("{\n\"givens\": \"" + kEasyLine + "\",\n\"cages\": [").contains("not valid JSON"));
}

TEST_CASE("A position keeps its givens, entries and candidates apart", "[formats]")
{
    const RatedPuzzle rated = sample({.level = Level::Hard});
    const Cell open = rated.puzzle.givens().cellsWith(0, rated.puzzle.geometry().allCells()).first();
    Grid entries;
    entries.set(open, rated.solution[open]);
    const CandidateGrid position(rated.puzzle, rated.puzzle.givens().mergedWith(entries));
    const Document document = tidied({rated.puzzle, entries, position.marks()});
    const QString threeGrids = write({{rated.puzzle}, {rated.puzzle.withGivens(position.digits())}}, Format::Grid) +
                               write({document}, Format::Pencilmarks);
    const Document merged = only(readText(threeGrids));
    CHECK(merged.puzzle == rated.puzzle);
    CHECK(merged.entries == entries);
    CHECK(merged.hasNotes());

    const Document line = only(readText("+4" + kEasyLine.mid(1) + ":512"));
    CHECK(line.puzzle == puzzleOf(kEasyLine));
    CHECK(line.entries[0] == 4);
    CHECK(line.corner[1] == CandidateGrid(line.puzzle, line.digits()).candidates(1).without(5));

    const QString played = '4' + kEasyLine.mid(1);
    for (const QString& json : QStringList{
             R"({"current":")" + played + R"(","puzzle":")" + kEasyLine + "\"}",
             R"({"board":)" + listsOf(played, "0") + R"(,"initial":)" + listsOf(kEasyLine, "0") + '}',
             R"({"puzzle":)" + listsOf(kEasyLine, "0") + R"(,"saved":)" + listsOf('4' + QString(80, '.'), "0") + '}'}) {
        CHECK(only(readText(json)).puzzle == puzzleOf(kEasyLine));
        CHECK(only(readText(json)).entries == line.entries);
    }
    // The plus of a diff, and a score.
    CHECK(only(readText('+' + kInkalaLine)) == Document{puzzleOf(kInkalaLine)});
    CHECK(only(readText(kEasyLine + ":113")) == Document{puzzleOf(kEasyLine)});

    const QString marks = write({{rated.puzzle}}, Format::Pencilmarks);
    CHECK(only(readText(QString(marks).replace(QRegularExpression(R"( (\d)(\d) )"), " *\\1-\\2# "))) ==
          only(readText(marks)));
    CHECK(only(readText("1 u2 34 34\n34 34 12 12\n. . . .\n. . . .")).entries[1] == 2);
}

TEST_CASE("A puzzle that is unique only by its candidates says so", "[formats]")
{
    // Each cell has its digit and a 9, which leaves no other place for the other digits.
    const QString solution = easySolution();
    QString marks;
    for (const QChar digit : solution) {
        QString cell(kClassicSize, '.');
        cell[digit.digitValue() - 1] = digit;
        cell[kClassicSize - 1] = '9';
        marks += cell;
    }
    useLanguage("en");
    const Document document = only(readText(marks));
    CHECK(document.puzzle.givens() == Grid());
    CHECK(remarkOn(document).contains("only because of its candidates"));
}

TEST_CASE("Nothing is dropped from a collection or added to it in silence", "[formats]")
{
    const auto counts = [](const QString& text) {
        const Reading reading = readText(text);
        return std::pair(static_cast<int>(reading.documents.size()), static_cast<int>(reading.refusals.size()));
    };
    const QString labelled = withLabels(rowsOf(" ", ".", "%1 "), "ABCDEFGHI") + '\n';
    CHECK(counts(labelled + QString(labelled).remove(QRegularExpression("E .*\n")) + labelled) == std::pair(2, 1));
    const QString headed = "1,2,3,4,5,6,7,8,9\n" + rowsOf(",", "");
    CHECK(counts(headed + '\n' + headed + headed) == std::pair(3, 0));
    CHECK(refusalOf(headed.section('\n', 0, 8)).contains("Found 8 rows"));
    CHECK(counts(fill("https://a.example/?p=%1 or https://a.example/?p=%2", kEasyLine, kInkalaLine)) ==
          std::pair(2, 0));
    CHECK(counts(fill("[https://a.example/?p=%1](https://a.example/?p=%1)", kEasyLine)) == std::pair(1, 0));
    CHECK(counts(".3.4..1324..3.4. AAABABBBCCDDCCD") == std::pair(0, 1));
    CHECK(counts("Puzzle 1: " + kEasyLine.mid(1) + "\nPuzzle 2: " + kEasyLine) == std::pair(1, 1));
    CHECK(counts("1) " + kEasyLine.mid(1) + "\n2) " + kEasyLine) == std::pair(1, 1));
    CHECK(counts("Contents\n................\n" + kEasyLine) == std::pair(1, 0));
    const QString mask = QString(kEasyLine).replace(QRegularExpression("[1-9]"), "1");
    CHECK(counts(fill(R"({"fixed":%1,"notes":%2,"puzzle":%3})", listsOf(mask, "0"),
                      listsOf(QString(kClassicCells, '.'), "0"), listsOf(kEasyLine, "0"))) == std::pair(1, 0));

    QString sideBySide;
    for (int start = 0; start < kClassicCells; start += kClassicSize) {
        sideBySide += kEasyLine.mid(start, kClassicSize) + "    " + easySolution().mid(start, kClassicSize) + '\n';
    }
    CHECK(counts(sideBySide) == std::pair(1, 0));
}

TEST_CASE("A 16x16 is found wherever a 9x9 is", "[formats]")
{
    const RatedPuzzle rated = sample({Variant::Classic, 16, Level::Easy});
    const auto fromZero = [](const Grid& grid) {
        QString marks = gridText(grid, 16);
        std::ranges::transform(marks, marks.begin(),
                               [](QChar mark) { return mark == '.' ? mark : markOf(digitOfMark(mark, 16) - 1); });
        return marks;
    };
    const QString line = fromZero(rated.puzzle.givens());
    checkAllRead({"7," + line + ',' + fromZero(rated.solution), "Try (" + line + ").", wrappedAt(line, 72),
                  R"({"rows":[")" + wrappedAt(line, 16, R"(",")") + "\"]}"},
                 rated.puzzle);
    CHECK(readText(line + '\n' + line.mid(1)).refusals.size() == 1);
}

TEST_CASE("What cannot be read is named, with what to do", "[formats]")
{
    useLanguage("en");
    CHECK(readBytes("PK\x03\x04 and so on").refusals.at(0).cause.contains("save it as CSV"));
    CHECK(readBytes("%PDF-1.7").refusals.at(0).cause.contains("screenshot"));
    CHECK(refusalOf("<?xml version=\"1.0\"?><board><cell x=\"1\">5</cell></board>").contains("program"));
    CHECK(refusalOf("<game><cage sum=\"3\"/>" + kEasyLine + "</game>").contains("cages"));
    CHECK(only(readText("<game puzzle=\"" + kEasyLine + "\"/>")).puzzle == puzzleOf(kEasyLine));
    CHECK(refusalOf("https://sudokupad.app/abc123").contains("screenshot"));
    CHECK(refusalOf("https://sudokupad.app/sclN4" + QString(40, 'A')).contains("drawings"));
}

} // namespace nonet::test
