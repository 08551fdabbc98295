#include "core/explain/cage_facts.h"
#include "core/explain/guide.h"
#include "core/explain/names.h"
#include "core/explain/rule_sentences.h"
#include "core/logic/finding.h"
#include "core/logic/path.h"
#include "core/storage/examples.h"
#include "core/text/language.h"
#include "core/text/phrases.h"
#include "support/catch.h"
#include "support/files.h"
#include "support/puzzles.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace nonet::test {
namespace {

void checkDoses(const Position& position, const Step& step)
{
    static const QRegularExpression cellName(R"(R\d+C\d|Z\..\d+.Sp\..\d)");
    static const QRegularExpression boxes(R"(\b(box|Bl[oö]ck))");
    static const QRegularExpression unfinished(R"(%|[{|]|  | [,.]|^[a-z]|[^.?!]$)");
    QStringList texts;
    for (const Dose dose : kDoses) {
        const Explanation explanation = explain(position, step, dose);
        const Highlights& drawing = explanation.highlights;
        texts << explanation.text();
        INFO(texts.last().toStdString());
        REQUIRE(!texts.last().contains(unfinished));
        REQUIRE((position.geometry().hasBoxes() || !texts.last().contains(boxes)));
        REQUIRE((dose >= Dose::Cells ||
                 (!texts.last().contains(cellName) && drawing.reasonCells.empty() && drawing.marks.empty())));
        REQUIRE((dose != Dose::Technique || drawing.area.empty()));
        const bool concludes =
            std::ranges::any_of(drawing.marks, [](const Highlights::Mark& mark) { return mark.isEffect(); });
        REQUIRE(concludes == (dose == Dose::Argument));
        REQUIRE(explanation.conclusion.isEmpty() == (dose != Dose::Argument));
        REQUIRE(std::ranges::all_of(drawing.marks,
                                    [&](const Highlights::Mark& mark) { return position.has(mark.candidate); }));
    }
    REQUIRE(texts.removeDuplicates() == 0);
}

} // namespace

TEST_CASE("Every technique has four finished doses in every language, and none gives a later one away", "[explain]")
{
    for (const QString& language : languageCodes()) {
        useLanguage(language);
        for (const LadderRow& row : ladder().first(rankOf(Technique::Trial))) {
            const Position position = exampleOf(row.technique);
            checkDoses(position, must(findFirst(position, row.technique)));
        }
        const RatedPuzzle rated = ratedOf(kEasyLine);
        const Position start(rated.puzzle, Uniqueness::Unknown);
        checkDoses(start, trialStep(start, oracleOf(rated.solution)));
        for (const Kind& kind : offeredKinds()) {
            walkPath(sample(kind), checkDoses);
        }
        for (int seed = 0; seed < 15; ++seed) {
            walkPath(dug(mixedPuzzle(seed < 10 ? 6 : kClassicSize, seed), 10, Random(seed)), checkDoses);
        }
    }
    useLanguage("en");
}

TEST_CASE("Early doses of a naked single keep its digit back", "[explain]")
{
    useLanguage("en");
    const Position position(puzzleOf(kEasyLine), Uniqueness::Unknown);
    const Step step = must(findFirst(position, Technique::NakedSingle));
    CHECK(explain(position, step, Dose::Region).text() == "Look at the empty cells in box 5.");
    CHECK(explain(position, step, Dose::Cells).highlights.needed == Marks{});
    CHECK(explain(position, step).conclusion == "Place 4 in R5C6.");
}

TEST_CASE("Every technique has a page of its own in the guide", "[explain]")
{
    QStringList pages;
    for (const QString& language : languageCodes()) {
        useLanguage(language);
        for (const LadderRow& row : ladder()) {
            const TechniquePage page = guidePageOf(row.technique);
            CHECK(!QStringList{page.spot, page.act, page.why, page.tip}.contains(QString()));
            pages << page.spot;
        }
    }
    CHECK(pages.removeDuplicates() == 0);
    useLanguage("en");
}

TEST_CASE("Small boards have their own totals, and cages tell what is left", "[explain]")
{
    useLanguage("en");
    const Puzzle puzzle({{4}, {Cage{3, {0, 1}}, Cage{6, {2, 3, 7}}, Cage{4, {4, 5}}}});
    const Position position(puzzle, Uniqueness::Unknown);
    const Explanation rule = explain(position, must(findFirst(position, Technique::RuleOf45)));
    CHECK(rule.title == "Rule of 10");
    CHECK(!rule.text().contains("45"));
    CHECK(must(cageFacts(puzzle, {}, {0})).paragraphs.first() == "3 left for 2 cells.");
    CHECK(must(cageFacts(puzzle, {}, {0, 1, 4, 5})).paragraphs.first() == "3 + 4 = 7");
}

TEST_CASE("The catalogues are complete", "[explain]")
{
    for (const QString& language : languageCodes()) {
        QFile file(NONET_SOURCE_DIR "/translations/nonet_" + language + ".ts");
        REQUIRE(file.open(QIODevice::ReadOnly));
        const QString catalogue = file.readAll();
        CHECK(!catalogue.contains("type=\"unfinished\""));
        const QRegularExpression message("<source>(.*?)</source>.*?<translation>(.*?)</translation>",
                                         QRegularExpression::DotMatchesEverythingOption);
        for (const QRegularExpressionMatch& match : message.globalMatch(catalogue)) {
            for (const char* placeholder : {"%1", "%2", "%3", "%4", "%5", "%n"}) {
                INFO(match.captured(1).toStdString());
                REQUIRE(match.captured(1).contains(placeholder) == match.captured(2).contains(placeholder));
            }
        }
    }
}

TEST_CASE("A jigsaw is never told about boxes, with or without cages", "[explain]")
{
    useLanguage("en");
    Ruleset ruleset = sample({Variant::Jigsaw}).puzzle.ruleset();
    ruleset.rules.emplace_back(Cage{3, {0, 1}});
    const Puzzle puzzle(ruleset);
    QStringList said{
        statementOf(ruleset),
        explain(Position(puzzle, Uniqueness::Assumed), {Technique::BugPlusOne, {{0, 1}}, {}, BugEvidence()}).text()};
    for (const LadderRow& row : ladder()) {
        said << announcementOf(row.technique, puzzle.geometry()) << rungQuestion(row.rung, puzzle);
    }
    CHECK(said.filter("box").isEmpty());
}

TEST_CASE("A name takes the form that its sentence asks for", "[explain]")
{
    const Geometry& geometry = Geometry::classic(kClassicSize);
    const HouseId box = geometry.houses(HouseKind::Region).first();
    useLanguage("de");
    const Noun boxes = houseList(geometry, {box, geometry.houses(HouseKind::Region).second()});
    CHECK(fill("%1; in %1{dat}; %1{unheard}; %2{dat}", boxes, "%1") ==
          "Blöcke 1 und 2; in den Blöcken 1 und 2; Blöcke 1 und 2; %1");
    CHECK(houseList(geometry, {geometry.allHouses().first(), box}).in(u"dat") == "Zeile 1 und Block 1");
    useLanguage("en");
    CHECK(prose({"One.", "", "Two."}) == "One. Two.");
    CHECK(listOf({"a", "b", "c"}) == "a, b and c");
}

TEST_CASE("The languages on offer are the catalogues, each by its own name", "[explain]")
{
    QStringList names;
    for (const QString& code : languageCodes()) {
        names << languageName(code);
    }
    CHECK(names.size() == QDir(NONET_SOURCE_DIR "/translations").entryList({"*.ts"}).size());
    CHECK(names.first() == "English");
    CHECK(names.contains("Deutsch"));
    CHECK(names.removeDuplicates() == 0);
}

TEST_CASE("A translator is told what several placeholders stand for, and every count has its plural", "[explain]")
{
    const QRegularExpression message("<source>(.*?)</source>(.*?)<translation",
                                     QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpression count(
        R"(%\d (different )?(cells|rows|columns|digits|solutions|puzzles|links|steps|guesses|hints|games)\b)");
    for (const QRegularExpressionMatch& match :
         message.globalMatch(QString(contentsOf(NONET_SOURCE_DIR "/translations/nonet_de.ts")))) {
        INFO(match.captured(1).toStdString());
        CHECK((!match.captured(1).contains("%2") || match.captured(2).contains("<extracomment>")));
        CHECK(!match.captured(1).contains(count));
    }
}

} // namespace nonet::test
