// Arguments must give the reason for this case, and draw what they speak of.

#include "core/explain/explain.h"
#include "core/logic/finding.h"
#include "core/storage/examples.h"
#include "core/text/language.h"
#include "core/text/phrases.h"
#include "support/catch.h"
#include "support/puzzles.h"

#include <QRegularExpression>

namespace nonet::test {
namespace {

Explanation firstIn(const QString& line, Technique technique, Dose dose)
{
    std::optional<Explanation> first;
    walkPath(ratedOf(line), [&](const Position& position, const Step& step) {
        if (!first && step.technique == technique) {
            first = explain(position, step, dose);
        }
    });
    return must(first);
}

/// The Cage Combination of a cage in the first row whose cells have these candidates.
QString cageText(int total, const std::vector<DigitSet>& candidates)
{
    CellSet cells;
    Marks marks = Position(Puzzle(), Uniqueness::Unknown).marks();
    for (Cell cell = 0; cell < std::ssize(candidates); ++cell) {
        cells.insert(cell);
        marks[cell] = candidates[cell];
    }
    Position position(Puzzle({{kClassicSize}, {Cage{total, cells}}}), Uniqueness::Unknown);
    position.restrictTo(marks);
    return explain(position, must(findFirst(position, Technique::CageCombination))).text().replace(QChar::Nbsp, ' ');
}

} // namespace

TEST_CASE("Almost locked sets are named, linked and drawn apart", "[explain]")
{
    useLanguage("en");
    const Explanation xz = firstIn("..3.8.....8.1..72.7..6...9.6.....5.2.5.....8.8.9.....1.7...5..9.61..8.7.....4.8..",
                                   Technique::AlsXz, Dose::Argument);
    REQUIRE(xz.highlights.sets.size() == 2);
    for (const Highlights::Set& set : xz.highlights.sets) {
        CHECK(xz.text().contains("Set " + set.letter + " is " + cellList(Puzzle().geometry(), set.cells)));
    }
    CHECK(xz.text().contains(" connects A and B"));
    CHECK(xz.highlightsAt(0).sets.size() == 2);
}

TEST_CASE("An empty rectangle is looked for in its own box, and drawn", "[explain]")
{
    useLanguage("en");
    const QString line = "4....8.5....1.4.793...2...6..93.6..2.........6..8.93..1...6...497.4.1....6.9....1";
    const Explanation look = firstIn(line, Technique::EmptyRectangle, Dose::Region);
    const CellSet rectangle = firstIn(line, Technique::EmptyRectangle, Dose::Argument).highlights.hatched;
    CHECK(look.text().endsWith("in box 5."));
    CHECK(rectangle.size() == 4);
    CHECK(look.highlights.area.containsAll(rectangle));
}

TEST_CASE("A sum says why each candidate goes", "[explain]")
{
    useLanguage("en");
    const DigitSet all{3, 6, 8, 9};
    CHECK(cageText(26, {all, all, all, {3}})
              .contains("With 3 in R1C1, R1C2 or R1C3, the rest would have to be 6 + 8 + 9 (but R1C4 can only be 3)."));
    CHECK(cageText(26, {all, all, {3, 6}, {3, 6}})
              .contains("With 3 in R1C1, the rest would have to be 6 + 8 + 9 (but 8 and 9 would have to share R1C2)."));
    CHECK(cageText(15, {{5, 6, 7}, {8}})
              .contains("No way to make 15 here has the 5. With 6 in R1C1, R1C2 would have to be 9, which it cannot."));

    CHECK(cageText(10, {{1, 2, 3}, {2, 3, 4}, {2, 3, 4}, {2, 3, 4}})
              .contains("The cage needs the 1, and only R1C1 can take it."));
}

TEST_CASE("The reasons of a sum cover all that it removes, and nothing else", "[explain]")
{
    int checked = 0;
    walkPath(sample({Variant::Killer, kClassicSize, Level::Expert}), [&](const Position& position, const Step& step) {
        const std::vector<Beat> beats = explain(position, step).beats;
        if (!beats.empty() &&
            (step.technique == Technique::CageCombination || std::holds_alternative<HouseSum>(step.evidence))) {
            std::vector<Candidate> told;
            for (const Beat& beat : beats) {
                std::ranges::transform(beat.marks, std::back_inserter(told), &Highlights::Mark::candidate);
            }
            CHECK(std::ranges::is_permutation(told, step.eliminations));
            ++checked;
        }
    });
    CHECK(checked > 3);
}

TEST_CASE("Every bound that an argument from a sum states is true of the solution", "[explain]")
{
    useLanguage("en");
    const QRegularExpression bound(R"(((?:R\dC\d(?: [+−] )?)+) is at (most|least) (−?\d+))");
    const QRegularExpression term(R"((− )?R(\d)C(\d))");
    int checked = 0;
    for (int index = 0; index < 4; ++index) {
        const RatedPuzzle rated = sample({Variant::Killer, kClassicSize, Level::Expert}, index);
        walkPath(rated, [&](const Position& position, const Step& step) {
            for (const QRegularExpressionMatch& claim : bound.globalMatch(explain(position, step).text())) {
                int value = -claim.captured(3).replace(u'−', '-').toInt();
                for (const QRegularExpressionMatch& cell : term.globalMatch(claim.captured(1))) {
                    value += (cell.hasCaptured(1) ? -1 : 1) *
                             rated.solution[at(cell.captured(2).toInt(), cell.captured(3).toInt())];
                }
                REQUIRE((claim.captured(2) == "most" ? value <= 0 : value >= 0));
                ++checked;
            }
        });
    }
    CHECK(checked > 100);
}

TEST_CASE("What holds only under a second supposition is drawn so, and goes when that ends", "[explain]")
{
    const Position position = exampleOf(Technique::NestedForcingNet);
    const Explanation net = explain(position, must(findFirst(position, Technique::NestedForcingNet)));
    for (int beat = 0; beat < std::ssize(net.beats); ++beat) {
        CHECK(std::ranges::any_of(net.highlightsAt(beat).marks, &Highlights::Mark::inner) == net.beats[beat].inner);
    }
}

} // namespace nonet::test
