#include "core/formats/cell_text.h"
#include "core/formats/document.h"
#include "support/files.h"
#include "support/player.h"
#include "ui/dialogs/print_dialog.h"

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
    const RatedPuzzle& rated = sample({Variant::Killer, 6, Level::Medium});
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

TEST_CASE("A booklet of new puzzles becomes a PDF", "[ui]")
{
    const Player player;
    player.press(Qt::Key_P, Qt::ControlModifier);
    player.push("6");
    player.push("Solutions at the back");
    dynamic_cast<PrintDialog&>(*player.dialog()).savePdf(player.folder() + "/booklet.pdf");
    player.settle();
    CHECK(player.notice().startsWith("Saved as"));
    CHECK(contentsOf(player.folder() + "/booklet.pdf").count("/Type /Page\n") == 4);
}

} // namespace nonet::test
