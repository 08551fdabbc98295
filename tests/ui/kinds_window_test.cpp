// Choosing, entering and playing the kinds beyond classic, jigsaw and killer.

#include "core/formats/cell_text.h"
#include "core/formats/formats.h"
#include "support/player.h"
#include "ui/board/accessible_board.h"

#include <QAccessible>

namespace nonet::test {
namespace {

QString linkOf(const Kind& kind)
{
    return write({{sample(kind).puzzle}}, Format::Link).trimmed();
}

void enterA(const Player& player, const QString& variant)
{
    player.push("Type it in");
    player.push("More…");
    player.push(variant);
    player.push("Choose");
}

void clickEdge(const Player& player, std::array<Cell, 2> ends)
{
    BoardWidget& board = player.workspace().board();
    const BoardLayout layout = board.boardLayout();
    QTest::mouseClick(&board, Qt::LeftButton, {},
                      ((layout.cellRect(ends[0]).center() + layout.cellRect(ends[1]).center()) / 2).toPoint());
    player.settle();
}

void typeGivensAndStart(const Player& player, const Puzzle& puzzle)
{
    player.push("Givens");
    for (int grid = 0; grid < puzzle.geometry().gridCount(); ++grid) {
        for (const Cell cell : puzzle.geometry().cellsOfGrid(grid)) {
            player.type(markOf(puzzle.givens()[cell]));
        }
    }
    player.push("Start");
    REQUIRE(player.game().puzzle() == puzzle);
}

bool isOnShow(const Player& player, Cell cell)
{
    const BoardLayout layout = player.workspace().board().boardLayout();
    return layout.view().adjusted(-1, -1, 1, 1).contains(layout.cellRect(cell));
}

} // namespace

TEST_CASE("A rarer kind, a combination and the options are one step from the first screen", "[ui]")
{
    Player player;
    player.push("More…");
    player.push("Combine two kinds");
    player.push("Killer");
    player.push("Diagonal");
    player.push("3");
    player.push("Choose");
    player.push("level3");
    CHECK(player.game().rated().kind() == Kind{{Variant::Killer, Variant::Diagonal}, kClassicSize, Level::Medium});
    CHECK(std::ranges::max(player.game().puzzle().cages(), {}, [](const Cage& cage) {
              return cage.cells.size();
          }).cells.size() == 3);
    const Puzzle puzzle = player.game().puzzle();
    player.restart();
    CHECK(player.game().puzzle() == puzzle);
    CHECK(player.profile().settings().largestCage == 3);
}

TEST_CASE("A kropki is entered by clicking its edges, and survives a restart half way", "[ui]")
{
    Player player;
    const Puzzle puzzle = sample({Variant::Kropki, kClassicSize, Level::Easy}).puzzle;
    enterA(player, "Kropki");
    player.push("Marks");
    for (const EdgeMark& mark : puzzle.ruleset().all<EdgeMark>()) {
        for (int clicks = mark.relation == Relation::Double ? 2 : 1; clicks > 0; --clicks) {
            clickEdge(player, mark.ends);
        }
    }
    player.push("All dots are given");
    player.restart();
    typeGivensAndStart(player, puzzle);
}

TEST_CASE("Thermometers and arrows are dragged, or steered by keys", "[ui]")
{
    const Player player;
    const Puzzle puzzle = sample({{Variant::Thermo, Variant::Arrow}, kClassicSize, Level::Easy}).puzzle;
    enterA(player, "Thermo");
    player.pushFirst("Thermo…");
    player.push("Arrow");
    player.push("Choose");
    player.push("Thermos");
    player.type("63\n");
    CHECK(player.scene().puzzle.ruleset().rules == std::vector<Rule>{Thermometer{{at(1, 1), at(1, 2), at(2, 3)}}});
    player.click(at(1, 2), Qt::RightButton);
    for (const Thermometer& thermometer : puzzle.ruleset().all<Thermometer>()) {
        player.drag(thermometer.cells);
    }
    player.push("Arrows");
    for (Arrow arrow : puzzle.ruleset().all<Arrow>()) {
        arrow.shaft.insert(arrow.shaft.begin(), arrow.circle.front());
        player.drag(arrow.shaft);
    }
    typeGivensAndStart(player, puzzle);
}

TEST_CASE("A Samurai is typed grid by grid, and the view follows the selection and the hint", "[ui]")
{
    const Player player;
    const Puzzle puzzle = sample({Variant::Samurai, kClassicSize, Level::Easy}).puzzle;
    const Geometry& board = puzzle.geometry();
    enterA(player, "Samurai");
    typeGivensAndStart(player, puzzle);
    player.push("grid5");
    CHECK(player.scene().cursor == board.cellAt(12, 12));
    CHECK(filtered(board.cellsOfGrid(4), [&](Cell cell) { return !isOnShow(player, cell); }).empty());
    CHECK(!isOnShow(player, 0));
    player.press(Qt::Key_J);
    CHECK(player.scene().cursor == 0);
    for (int step = 0; step < kClassicSize; ++step) {
        player.press(Qt::Key_Right);
    }
    CHECK(player.scene().cursor == board.cellAt(0, 12));
    CHECK(isOnShow(player, board.cellAt(0, 12)));
    player.push("grid4");
    player.type("hhhh");
    CHECK(filtered(player.scene().highlights.cells(), [&](Cell cell) { return !isOnShow(player, cell); }).empty());
    QAccessibleTableInterface* table =
        QAccessible::queryAccessibleInterface(&player.workspace().board())->tableInterface();
    CHECK(table->cellAt(0, 10) == nullptr);
    CHECK(table->cellAt(20, 20)->text(QAccessible::Name).startsWith("row 21, column 21"));
}

TEST_CASE("Digits above 9 are typed as letters or as two figures, and cost no mistake on the way", "[ui]")
{
    const Player player(linkOf({Variant::Classic, 16}));
    const RatedPuzzle& rated = player.game().rated();
    const std::vector<Cell> twelves =
        (rated.solution.cellsWith(12, rated.puzzle.geometry().allCells()) - rated.puzzle.givens().filledCells())
            .toVector();
    player.click(twelves[0]);
    player.type("c");
    CHECK(player.game().cell(twelves[0]).entry == 12);
    player.profile().changeSettings([](Settings& settings) { settings.lettersForDigits = false; });
    player.click(twelves[1]);
    player.type("12");
    CHECK(player.game().cell(twelves[1]).entry == 12);
    CHECK(player.game().performance().mistakes == 0);
    player.click(twelves[2]);
    player.type("1");
    player.press(Qt::Key_Right);
    CHECK(player.game().cell(twelves[2]).entry == 1);
    player.profile().changeSettings([](Settings& settings) { settings.lettersForDigits = true; });
    player.click(twelves[3]);
    player.type("mc");
    CHECK(player.game().cell(twelves[3]).centre == DigitSet{12});
}

TEST_CASE("Hints alone solve every variant, and a screen reader hears its marks", "[ui]")
{
    const auto [variant, word] =
        GENERATE(std::pair(Variant::OddEven, "odd"), std::pair(Variant::GreaterThan, "less than"),
                 std::pair(Variant::Xv, "the X between"), std::pair(Variant::Arrow, "arrow"),
                 std::pair(Variant::Diagonal, "diagonal"));
    const Player player(linkOf({variant, 6, Level::Easy}));
    CHECK(filtered(player.scene().puzzle.geometry().allCells(), [&, wanted = word](Cell cell) {
              return spokenCell(player.scene(), cell).contains(wanted);
          }).any());
    for (int hints = 0; hints < 200 && !player.game().isSolved(); ++hints) {
        player.type("hhhh\n");
    }
    CHECK(player.game().isSolved());
}

} // namespace nonet::test
