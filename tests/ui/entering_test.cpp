#include "core/formats/cell_text.h"
#include "core/formats/document.h"
#include "core/formats/own_links.h"
#include "support/player.h"

#include <QLineEdit>
#include <QTest>

namespace nonet::test {

TEST_CASE("A typo is pointed out, and the mended puzzle is played on from paper", "[ui]")
{
    const Player player;
    player.push("Type it in");
    player.type(QString(kEasyLine).replace(2, 1, "4"));
    CHECK(player.card().contains("Should R1C3 be 3 instead of 4?"));
    CHECK(player.scene().highlights.targetCells.contains(at(1, 3)));
    player.push("Start");
    CHECK(player.notice().contains("no solution"));
    player.click(at(1, 3));
    player.type("3");
    CHECK(player.card().contains("Exactly one solution"));
    player.push("My digits");
    player.type("5");
    CHECK(player.card().contains("one of your own digits is wrong"));
    CHECK(!player.card().contains("R1C1"));
    player.push("Start");
    CHECK(player.game().puzzle() == puzzleOf(kEasyLine));
    CHECK(player.game().cell(0).entry == 5);
    CHECK(player.game().performance().mistakes == 0);
}

TEST_CASE("Keys move through the entry grid, which is saved", "[ui]")
{
    Player player;
    player.push("4×4");
    player.push("Type it in");
    player.type("11");
    CHECK(player.scene().cursor == 1);
    player.press(Qt::Key_Backspace);
    player.type("2 3\n.4\n23");
    player.press(Qt::Key_Backspace);
    CHECK(player.scene().puzzle == puzzleOf("12.3.4..2......."));
    player.click(at(2, 1, 4));
    player.press(Qt::Key_Right, Qt::ControlModifier);
    CHECK(player.scene().puzzle == puzzleOf("12.3..4.2......."));
    player.press(Qt::Key_Z, Qt::ControlModifier);
    player.restart();
    CHECK(player.scene().puzzle == puzzleOf("12.3.4..2......."));
}

TEST_CASE("Several solutions are counted and can be paged through, but not played", "[ui]")
{
    const Player player;
    player.push("Type it in");

    player.paste("1234............");
    CHECK(player.card().contains("There are 12 solutions."));
    player.push("Show solutions");
    const Grid first = player.scene().digits();
    player.push("Next solution");
    CHECK(player.scene().highlights.area == differingCells(first, player.scene().digits()));
    player.push("Start");
    CHECK(player.notice().contains("several solutions"));
    CHECK(!player.workspace().controller().hasGame());
}

TEST_CASE("A killer is entered by dragging and typing, and solved from there", "[ui]")
{
    const RatedPuzzle rated = sample({Variant::Killer, 6, Level::Medium});
    const Player player;
    player.push("Killer");
    player.push("6×6");
    player.push("Type it in");
    for (const Cage& cage : rated.puzzle.cages()) {
        player.drag(cage.cells.toVector());
        player.type(QString::number(cage.sum));
    }
    CHECK(player.scene().puzzle == rated.puzzle);
    CHECK(player.workspace().navigator().current()->status().remark == "Sum of the cages: 126 of 126");
    player.click(0);
    player.type("1\n");
    CHECK(player.card().contains("a full board adds up to 126"));
    player.press(Qt::Key_Z, Qt::ControlModifier);
    player.push("Solve");
    CHECK(player.card().startsWith("Start"));
    player.push("Back to entry");
    CHECK(player.scene().puzzle == rated.puzzle);
}

TEST_CASE("Correcting a sum costs no other cage, and a file does not replace an entry unasked", "[ui]")
{
    const Player player;
    player.push("Killer");
    player.push("Type it in");
    player.drag({0, 1});
    player.type("1\n");
    player.drag({2, 3});
    player.type("9");
    player.click(0);
    player.type("15");
    const std::vector<Cage> cages{{15, {0, 1}}, {9, {2, 3}}};
    CHECK(player.scene().puzzle.cages() == cages);
    player.window().receive(kEasyLine);
    player.settle();
    player.push("Cancel");
    CHECK(player.scene().puzzle.cages() == cages);
}

TEST_CASE("Regions are painted, and their faults are named", "[ui]")
{
    const Player player;
    player.push("Jigsaw");
    player.push("4×4");
    player.push("Type it in");
    player.drag({0, 1, 2, 4, 3});
    CHECK(player.card().contains("Region 1 has 5 cells instead of 4."));
    player.click(3, Qt::RightButton);
    player.drag({3, 7, 6, 15});
    CHECK(player.card().contains("Region 2 is in pieces."));
    player.click(0);
    player.type("1112122233443344");
    CHECK(regionsText({player.scene().puzzle.geometry().regionLabels()}) == "1112122233443344");
}

TEST_CASE("Typing on past a clash loses nothing", "[ui]")
{
    const Player player;
    player.push("Type it in");
    const QString mistyped = QString(kEasyLine).replace(4, 1, "3");
    player.type(mistyped.left(20) + "7");
    player.press(Qt::Key_Backspace);
    player.type(mistyped.mid(20, 25));
    CHECK(player.scene().cursor == 4);
    CHECK(player.card().contains("goes on in R6C1"));
    player.press(Qt::Key_Delete);
    player.type(kEasyLine.mid(4, 1));
    CHECK(player.scene().cursor == at(6, 1));
    CHECK(player.card().startsWith("Not finished yet"));
    player.type('\n' + kEasyLine.mid(45));
    CHECK(player.scene().puzzle == puzzleOf(kEasyLine));
}

TEST_CASE("Typing goes on in the right cell, however a clash is mended", "[ui]")
{
    const Player player;
    player.push("4×4");
    player.push("Type it in");
    player.type("22");
    player.press(Qt::Key_Backspace);
    player.press(Qt::Key_Backspace);
    player.type("12.13.3.");
    player.press(Qt::Key_Delete);
    player.type("4");
    CHECK(player.scene().cursor == 6);
    player.type("2..1");
    CHECK(player.scene().puzzle == puzzleOf("12.43.2...1....."));
}

TEST_CASE("A correction that is left does not undo later play, and one that fills the grid wins", "[ui]")
{
    const RatedPuzzle rated = ratedOf(kEasyLine);
    const Player player(kEasyLine);
    const auto correct = [&] {
        player.workspace().commands().action(Command::CorrectGivens).trigger();
        player.settle();
    };
    correct();
    CHECK(!player.workspace().commands().action(Command::Undo).isEnabled());
    player.workspace().navigator().returnToGame();
    for (const Cell cell : rated.puzzle.givens().cellsWith(0, rated.puzzle.geometry().allCells()).withoutFirst()) {
        player.click(cell);
        player.type(QString::number(rated.solution[cell]));
    }
    CHECK(!player.workspace().navigator().entering().isCorrectionOf(rated.puzzle));
    correct();
    player.push("Replace");
    player.type(QString::number(rated.solution[0]));
    player.push("Play on");
    CHECK(player.game().performance().won);
    CHECK(player.keptGames(Shelf::Finished).size() == 1);
}

TEST_CASE("A typo that leaves several solutions is suspected, and so is a wrong sum", "[ui]")
{
    const Puzzle puzzle = dug(sample({.level = Level::Hard}), 1, Random(1)).puzzle;
    const auto ambiguous = [&]() -> std::pair<Puzzle, Cell> {
        for (const Cell cell : puzzle.givens().filledCells()) {
            for (const Digit digit : puzzle.geometry().allDigits()) {
                Grid givens = puzzle.givens();
                givens.set(cell, digit);
                if (solve(puzzle.withGivens(givens)).solvability() == Solvability::Several) {
                    return {puzzle.withGivens(givens), cell};
                }
            }
        }
        return {};
    }();
    const Player player;
    player.push("Type it in");
    player.paste(gridText(ambiguous.first.givens(), kClassicSize));
    player.push("Start");
    CHECK(player.card().startsWith("Several solutions"));
    CHECK(player.scene().highlights.targetCells.contains(ambiguous.second));

    std::vector<Cage> cages = sample({Variant::Killer, kClassicSize, Level::Medium}).puzzle.cages();
    ++cages[5].sum;
    player.press(Qt::Key_Delete, Qt::ControlModifier | Qt::ShiftModifier);
    player.paste(toLink(Puzzle({Layout(), {cages.begin(), cages.end()}})));
    CHECK(player.card().contains("Should the cage at"));
    CHECK(player.scene().highlights.area.containsAll(cages[5].cells));
}

TEST_CASE("The givens of a started puzzle are corrected, and its title and progress stay", "[ui]")
{
    const RatedPuzzle rated = ratedOf(kEasyLine);
    const std::vector<Cell> open = rated.puzzle.givens().cellsWith(0, rated.puzzle.geometry().allCells()).toVector();
    Player player;
    player.push("Type it in");
    player.type(kEasyLine);
    QTest::keyClicks(player.workspace().navigator().entering().panel()->findChild<QLineEdit*>(), "Post, p. 3 <b>");
    player.restart();
    player.push("Start");
    player.click(open[0]);
    player.type(QString::number(rated.solution[open[0]]));
    player.click(open[1]);
    player.press(Qt::Key_0 + rated.solution[open[1]], Qt::ControlModifier);
    const Marks notes = player.game().allNotes();

    player.workspace().commands().action(Command::CorrectGivens).trigger();
    player.settle();
    player.click(open.back());
    player.type(QString::number(rated.solution[open.back()]));
    player.push("Play on");
    CHECK(player.game().puzzle().isGiven(open.back()));
    CHECK(player.game().cell(open[0]).entry == rated.solution[open[0]]);
    CHECK((notes != Marks{} && player.game().allNotes() == notes));
    CHECK(player.game().label().title == "Post, p. 3 <b>");
    CHECK(player.keptGames().empty());
}

TEST_CASE("A killer with cells still to cage is not finished, however few its solutions", "[ui]")
{
    const Player player;
    player.push("Type it in");
    player.paste("nonet://play?p=0000000000000000&c=3_0_1-7_2_3-3_6_7");
    CHECK(player.card().startsWith("Not finished yet"));
    player.push("Start");
    CHECK(player.card().startsWith("Several solutions"));
}

TEST_CASE("Regions that no grid fits are named as the fault", "[ui]")
{
    const Player player;
    player.push("Type it in");
    player.paste(QString(kClassicCells, '.') +
                 " 111111333122222633144422663145442663445452633755559666775759999877777899888888899");
    CHECK(player.card().contains("No grid fits these regions"));
}

} // namespace nonet::test
