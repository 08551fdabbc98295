// What is said about marks, lines, further peers and large boards.

#include "core/explain/explain.h"
#include "core/explain/findings.h"
#include "core/explain/rule_sentences.h"
#include "core/logic/finding.h"
#include "core/storage/examples.h"
#include "core/text/language.h"
#include "core/text/phrases.h"
#include "support/catch.h"
#include "support/puzzles.h"

#include <QRegularExpression>

namespace nonet::test {
namespace {

Puzzle puzzleWith(const Rule& rule, const std::vector<Candidate>& givens = {})
{
    Grid grid;
    for (const auto [cell, digit] : givens) {
        grid.set(cell, digit);
    }
    return Puzzle({Layout(), {rule}}, grid);
}

/// Of the first instance that takes something from this cell.
QString argumentAbout(const Position& position, Technique technique, Cell cell)
{
    useLanguage("en");
    for (const Step& step : findAll(position, technique)) {
        if (cellsOf(step.eliminations).contains(cell)) {
            return explain(position, step).text();
        }
    }
    return {};
}

Position narrowed(const Puzzle& puzzle, const std::vector<std::pair<Cell, DigitSet>>& cells)
{
    Position position(puzzle, Uniqueness::Unknown);
    Marks marks = position.marks();
    for (const auto& [cell, digits] : cells) {
        marks[cell] = digits;
    }
    position.restrictTo(marks);
    return position;
}

QString clashOf(const Rule& rule, const std::vector<Candidate>& digits)
{
    useLanguage("en");
    const Puzzle puzzle = puzzleWith(rule, digits);
    return describe(puzzle, puzzle.givens(), findClashes(puzzle, puzzle.givens()).at(0));
}

} // namespace

TEST_CASE("A step at a mark or on a line gives the reason for its own case", "[explain]")
{
    const Position thermo = narrowed(puzzleWith(Thermometer{{at(1, 4), at(2, 4), at(3, 4)}}), {});
    CHECK(argumentAbout(thermo, Technique::ThermometerPlace, at(3, 4)) ==
          "R3C4 is third on its thermometer, so it is at least 3. Remove 1 and 2 from R3C4.");
    const Position dot = narrowed(puzzleWith(EdgeMark{Relation::Double, {at(5, 2), at(5, 3)}}), {{at(5, 2), {3, 4}}});
    CHECK(argumentAbout(dot, Technique::MarkedPair, at(5, 3))
              .contains("R5C2 is 3 or 4, so across the black dot R5C3 is 2, 6 or 8."));
    const Position arrow = narrowed(puzzleWith(Arrow{{at(1, 1)}, {at(1, 2), at(1, 3), at(1, 4)}}), {});
    CHECK(argumentAbout(arrow, Technique::ArrowRange, at(1, 1))
              .contains("is 1 + 2 + 3 = 6. So its circle in R1C1 is at least 6."));
    CHECK(argumentAbout(arrow, Technique::ArrowRange, at(1, 2)).contains("So R1C2 is at most 9 − 3 = 6."));
    const Position locked = narrowed(dot.puzzle(), {{at(5, 2), {2, 4}}, {at(5, 3), {4, 8}}});
    CHECK(argumentAbout(locked, Technique::MarkLockedDigit, at(5, 9))
              .contains("can only have 2–4 or 4–8. Each of those has the 4."));
}

TEST_CASE("Cells that see each other in an unusual way are told how", "[explain]")
{
    const auto argumentUnder = [](const Rule& rule, Cell first, Cell second, Cell target) {
        Position position = narrowed(puzzleWith(rule), {});
        for (const Cell cell :
             position.geometry().cellsOf(position.geometry().houseOf(first, HouseKind::Row)) - CellSet{first, second}) {
            position.eliminate({cell, 5});
        }
        return argumentAbout(position, Technique::CommonPeer, target);
    };
    CHECK(argumentUnder(Diagonal{false}, at(1, 1), at(1, 6), at(6, 6)).contains("R6C6 sees R1C1 on the diagonal."));
    CHECK(argumentUnder(AntiChess{}, at(3, 3), at(3, 4), at(5, 4))
              .contains("R5C4 sees R3C3: they are a knight's move apart."));
    CHECK(argumentUnder(AntiChess{AntiChess::Piece::King}, at(3, 3), at(3, 4), at(4, 4))
              .contains("they touch at a corner"));
    CHECK(argumentUnder(windowsOf(Layout()).front(), at(2, 2), at(2, 5), at(3, 4)).contains("in one shaded region"));
}

TEST_CASE("A clash names the rule that it breaks", "[explain]")
{
    CHECK(clashOf(Diagonal{true}, {{at(9, 1), 4}, {at(1, 9), 4}}).contains("diagonal ↗"));
    CHECK(clashOf(windowsOf(Layout()).front(), {{at(2, 2), 4}, {at(4, 4), 4}}).contains("window 1"));
    CHECK(clashOf(AntiChess{}, {{at(3, 3), 4}, {at(5, 4), 4}}).contains("knight's move"));
    CHECK(clashOf(Parity{false, 0}, {{0, 3}}).contains("even"));
    CHECK(clashOf(EdgeMark{Relation::Less, {1, 0}}, {{0, 3}, {1, 4}}).contains("R1C2 is less than R1C1"));
    CHECK(clashOf(EdgeMark{Relation::Double, {0, 1}}, {{0, 7}}).contains("no digit is left for R1C2"));
    CHECK(clashOf(Unmarked{kLetters}, {{0, 3}, {1, 7}}).contains("without a letter"));
    CHECK(clashOf(Thermometer{{0, 1, 2}}, {{0, 3}, {2, 4}}).contains("thermometer from R1C1"));
    CHECK(clashOf(Arrow{{0}, {1, 2}}, {{0, 3}, {1, 4}}).contains("arrow from R1C1"));
}

TEST_CASE("The houses of a Samurai go by their grid, and by the numbers at the edge", "[explain]")
{
    const Puzzle bare = Puzzle::withoutRules(Layout::samurai());
    const Geometry& board = bare.geometry();
    const Cell last = board.cellCount() - 1;
    useLanguage("de");
    CHECK(houseName(board, board.houseOf(last, HouseKind::Region)).in() == "Block 9 im Gitter unten rechts");
    useLanguage("en");
    CHECK(houseName(board, board.houseOf(last, HouseKind::Row)).in() == "row 21 of the bottom right grid");
    CHECK(houseList(board, board.lines(HouseKind::Column, 2, 0, 2)).in() == "columns 7 and 8 of the middle grid");
}

TEST_CASE("Digits above 9 are written as on the board", "[explain]")
{
    static const QRegularExpression ofHouses(R"(R\d+C\d+|(rows?|columns?|box(es)?) (\d+(, | and )?)+)");
    static const QRegularExpression asNumber(R"(\b1[0-6]\b)");
    static const QRegularExpression asLetter(R"(\b[B-G]\b)");
    useLanguage("en");
    for (const bool letters : {false, true}) {
        useLettersForDigits(letters);
        int count = 0;
        walkPath(sample({Variant::Classic, 16, Level::Expert}), [&](const Position& position, const Step& first) {
            std::vector<Step> steps{first};
            for (const LadderRow& row : ladderUpTo(Technique::GroupedAic)) {
                if (const std::optional<Step> step =
                        count % 40 == 20 ? findFirst(position, row.technique) : std::nullopt) {
                    steps.push_back(*step);
                }
            }
            ++count;
            for (const Step& step : steps) {
                for (const Dose dose : kDoses) {
                    const QString text = explain(position, step, dose).text().remove(ofHouses);
                    INFO(text.toStdString());
                    REQUIRE(!text.contains(letters ? asNumber : asLetter));
                }
            }
        });
    }
}

TEST_CASE("Every variant has an example that rests on its rule", "[explain]")
{
    for (const Preset& preset : presets()) {
        const Position position = exampleOf(preset.variant);
        const std::vector<Variant> homes = homesOf(must(findEasiest(position, Technique::Trial)).technique);
        CHECK(variantsOf(position.puzzle().ruleset()) == preset.variant);
        CHECK((preset.variant == Variant::Classic || std::ranges::count(homes, preset.variant) == 1));
    }
}

TEST_CASE("A mark that is mistyped or missed out is among the suspects", "[explain]")
{
    useLanguage("en");
    const auto findingsWith = [](Variant variant, const std::function<void(std::vector<Rule>&)>& slip) {
        const Puzzle puzzle = sample({variant, kClassicSize, Level::Medium}).puzzle;
        Ruleset ruleset = puzzle.ruleset();
        slip(ruleset.rules);
        QStringList texts;
        for (const Finding& finding : findingsOf(diagnose(Puzzle(ruleset, puzzle.givens())))) {
            texts << finding.text;
        }
        return texts.join(' ');
    };
    CHECK(findingsWith(Variant::Thermo, [](auto& rules) {
              std::ranges::reverse(std::get<Thermometer>(rules[0]).cells);
          }).contains("point the other way"));
    CHECK(findingsWith(Variant::GreaterThan, [](auto& rules) {
              std::ranges::reverse(std::get<EdgeMark>(rules[40]).ends);
          }).contains("point the other way"));
    CHECK(findingsWith(Variant::Xv, [](auto& rules) {
              std::get<EdgeMark>(rules[0]).relation = Relation::SumTen;
          }).contains("Should it be the V between"));
    CHECK(findingsWith(Variant::Consecutive, [](auto& rules) {
              rules.erase(rules.begin() + 7);
          }).contains("missed out the white dot"));
    CHECK(findingsWith(Variant::Xv, [](auto& rules) { rules.pop_back(); }).contains("If all marks are given"));
}

} // namespace nonet::test
