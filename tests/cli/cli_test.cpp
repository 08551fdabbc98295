#include "support/command_line.h"
#include "support/files.h"
#include "support/puzzles.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QUrl>

namespace nonet::test {

TEST_CASE("Answers come in the order of the input, and the status is the worst", "[cli]")
{
    const Run run = cli({"solve", "--json", "--jobs", "3", "-"}, kEasyLine + "\n................\n11..............\n");
    CHECK(run.json(0)["solution"].toString().startsWith("483921657"));
    CHECK(run.json(1)["solutions"] == "several");
    CHECK(run.json(2)["solutions"] == "none");
    CHECK(run.status == 1);
    CHECK(cli({"solve", "--json", "--all", "--limit", "300", "----------------", "1---------------"})
              .json()["all"]
              .toArray()
              .size() == 72);
}

TEST_CASE("Bad usage and bad input end with 2 and a cause", "[cli]")
{
    for (const auto& [arguments, cause] :
         std::initializer_list<std::pair<QStringList, QString>>{{{"frobnicate"}, "Unknown command"},
                                                                {{"solve", "--fast"}, "--fast"},
                                                                {{"solve", "missing.txt"}, "no such file"},
                                                                {{"rate", kEasyLine.chopped(1)}, "80 cells"},
                                                                {{"generate", "--level", "7"}, "--level"},
                                                                {{"generate", "--count", "-1"}, "--count"},
                                                                {{"find", "--technique", "magic", kEasyLine}, "magic"},
                                                                {{"convert", kEasyLine}, "--to"}}) {
        const Run run = cli(arguments);
        INFO(run.errors.toStdString());
        CHECK(run.status == 2);
        CHECK(run.output.isEmpty());
        CHECK(run.errors.contains(cause));
    }
    CHECK(cli({"generate", "--size", "4", "--level", "hard"}).status == 1);
}

TEST_CASE("One seed gives the same different puzzles on any number of threads and any platform", "[cli]")
{
    const QStringList request{"generate", "--seed", "42", "--count", "6", "--level", "hard", "--jobs"};
    const QString puzzles = cli(request + QStringList{"1"}).output;
    CHECK(cli(request + QStringList{"4"}).output == puzzles);
    CHECK(puzzles.split('\n').removeDuplicates() == 0);
    QString others;
    for (const char* variant : {"jigsaw", "killer"}) {
        others += cli({"generate", "--seed", "42", "--variant", variant}).output;
    }
    CHECK(puzzles + others == QString(contentsOf(NONET_SOURCE_DIR "/tests/fixtures/seed-42.txt")).remove('\r'));
}

TEST_CASE("The commands that explain keep their keys in any language", "[cli]")
{
    const QJsonObject hint = cli({"hint", "--json", "--lang", "de", kEasyLine}).json();
    CHECK(hint["doses"].toArray().size() == 4);
    CHECK(hint["doses"][3].toString().contains(QRegularExpression(R"(Z\..\d.Sp\..\d)")));
    CHECK(hint["step"]["placements"][0]["cell"].toString().startsWith('R'));
    CHECK(cli({"steps", "--json", kEasyLine}).json()["steps"].toArray().size() == kEasyLine.count('.'));
    CHECK(cli({"find", "--json", "--technique", "naked-single,trial", kEasyLine})
              .json()["steps"]
              .toArray()
              .last()["technique"] == "trial");
    CHECK(cli({"rate", "--json", kEasyLine}).json().keys() ==
          QStringList{"hardest", "level", "minutes", "score", "trials"});
    CHECK(cli({"techniques", "--json"}).json()["key"] == "full-house");
    CHECK(
        cli({"check", "--json", QString(kEasyLine).replace(2, 1, "4")}).json()["suspects"].toArray().contains("R1C3"));
}

TEST_CASE("Why answers with steps, or says what is wrong with the question", "[cli]")
{
    const auto why = [](const QString& cell, const QString& digit) {
        return cli({"why", "--json", "--cell", cell, "--digit", digit, kEasyLine});
    };
    CHECK(why("r5c6", "4").json()["steps"][0]["placements"][0]["cell"] == "R5C6");
    CHECK(!why("R1C1", "5").json()["steps"].toArray().isEmpty());
    CHECK(why("R1C1", "3").json()["text"] == "R1C1 sees the 3 in R1C3.");
    CHECK(why("R1C3", "4").json()["text"] == "R1C3 already holds the 3.");
    CHECK(why("R10C1", "5").errors.contains("no cell of this board"));
    CHECK(why("R1C1", "A").errors.contains("no digit of this board"));
    CHECK(cli({"why", "--cell", "R1C1", kEasyLine}).status == 2);
    CHECK(cli({"steps", "--short", "--json", kEasyLine}).json()["steps"].toArray().size() == kEasyLine.count('.'));
}

TEST_CASE("Hints read both kinds of notes, and steps do on request", "[cli]")
{
    const auto noting = [](const QString& key) {
        return R"({"givens":")" + kEasyLine + R"(",")" + key + R"(":["5")" + QString(R"(,"")").repeated(80) + "]}";
    };
    CHECK(cli({"hint", "--json", noting("centre")}).json()["mistake"] == "R1C1");
    CHECK(cli({"hint", "--json", noting("corner")}).json().contains("step"));
    CHECK(cli({"hint", "--json", "--corner-notes", "candidates", noting("corner")}).json()["mistake"] == "R1C1");
    CHECK(cli({"steps", "--json", noting("centre")}).json().contains("steps"));
    CHECK(cli({"steps", "--json", "--from-notes", noting("centre")}).json()["mistake"] == "R1C1");
}

TEST_CASE("Printing never overwrites its input, under any name", "[cli]")
{
    const QTemporaryDir folder;
    const QString input = folder.filePath("puzzles.txt");
    putFile(input, kEasyLine.toUtf8());
    for (const QString& name : {input, folder.path() + "/./puzzles.txt", QUrl::fromLocalFile(input).toString()}) {
        const Run run = cli({"print", "--output", input, kInkalaLine, name});
        CHECK(run.status == 2);
        CHECK(run.errors.contains("is also the input"));
        CHECK(contentsOf(input) == kEasyLine.toUtf8());
    }
}

TEST_CASE("Control characters in the input reach the terminal as text", "[cli]")
{
    const QString escape = "\x1b]0;title\x07\u009b2J";
    for (const QStringList& arguments :
         {QStringList{escape}, {"solve", escape + ".txt"}, {"find", "--technique", escape, kEasyLine}}) {
        CHECK(cli(arguments).errors.contains(R"(\u001b]0;title\u0007\u009b2J)"));
    }
}

#ifdef Q_OS_LINUX
TEST_CASE("Generating stops at the first puzzle that cannot be written", "[cli]")
{
    QProcess process;
    process.setStandardOutputFile("/dev/full");
    process.start(QCoreApplication::applicationDirPath() + "/nonet-cli",
                  {"generate", "--count", "1000000", "--level", "extreme", "--lang", "en"});
    REQUIRE(process.waitForFinished(120'000));
    CHECK(process.exitCode() == 1);
    CHECK(process.readAllStandardError() == "The output could not be written.\n");
}
#endif

TEST_CASE("Files with any name are read, and printed as vector pages", "[cli]")
{
    const QTemporaryDir folder;
    const QString input = folder.filePath("Rätsel 数独.txt");
    putFile(input, (kEasyLine + '\n').repeated(5).toUtf8());
    CHECK(cli({"convert", "--to", "line", input}).output == (kEasyLine + '\n').repeated(5));
    CHECK(cli({"print", "--output", folder.filePath("ü.pdf"), "--per-page", "4", "--solutions", input}).status == 0);
    const QByteArray pdf = contentsOf(folder.filePath("ü.pdf"));
    CHECK(pdf.count("/Type /Page\n") == 3);
    CHECK(!pdf.contains("/Subtype /Image"));
    CHECK(cli({"print", "--output", folder.filePath("no/such.pdf"), input}).errors.contains("could not be written"));
}

} // namespace nonet::test
