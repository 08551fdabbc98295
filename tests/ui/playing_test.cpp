#include "support/files.h"
#include "support/player.h"

#include <QApplication>
#include <QClipboard>
#include <QTest>

namespace nonet::test {

TEST_CASE("A game is chosen, played by keyboard and won", "[ui]")
{
    const Player player;
    player.push("4×4");
    player.push("Killer");
    player.push("level1");
    REQUIRE(player.game().rated().kind() == Kind{Variant::Killer, 4});
    for (const Cell cell : player.game().puzzle().geometry().allCells()) {
        if (player.dialog() == nullptr) {
            player.type(QString::number(player.game().rated().solution[cell]));
        }
        for (const Qt::Key key : cell % 4 == 3 ? QList{Qt::Key_Right, Qt::Key_Down} : QList{Qt::Key_Right}) {
            player.press(player.dialog() == nullptr ? key : Qt::Key_Shift);
        }
    }
    REQUIRE(QTest::qWaitFor([&] { return player.dialog() != nullptr; }));
    const Performance score = player.game().performance();
    player.push("Close");
    player.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(!player.game().isSolved());
    player.press(Qt::Key_Y, Qt::ControlModifier);
    CHECK(player.game().performance() == score);
    Results results;
    JobSlot reading;
    player.profile().readResults(reading, [&](const Results& all) { results = all; });
    player.settle();
    REQUIRE(results.size() == 1);
    CHECK(results.front().puzzle == player.game().puzzle());
    CHECK(std::chrono::system_clock::now() - must(results.front().finished) < std::chrono::hours(1));
    player.push("Review");
    CHECK(player.card().contains("you had no help"));
}

TEST_CASE("Notes are written in every way, on one cell or several", "[ui]")
{
    const Player player(kEasyLine);
    player.press(Qt::Key_4, Qt::ShiftModifier | Qt::KeypadModifier);
    player.press(Qt::Key_5, Qt::ControlModifier);
    CHECK(player.scene().corner[0] == DigitSet{4});
    CHECK(player.scene().centre[0] == DigitSet{5});
    player.drag({at(1, 2), at(2, 2)});
    player.click(at(3, 2), Qt::LeftButton, Qt::ControlModifier);
    player.type(" 7");
    CHECK(filtered(Puzzle().geometry().allCells(), [&](Cell cell) {
              return player.scene().corner[cell].contains(7);
          }) == CellSet{at(1, 2), at(2, 2), at(3, 2)});
    player.click(at(1, 2), Qt::RightButton, {}, 8);
    CHECK(player.scene().corner[1] == DigitSet{7, 8});
    player.type("3");
    CHECK(player.scene().corner[1] == DigitSet{7, 8});
    CHECK(player.workspace().board().animator().effects().alarm[at(1, 3)] > 0);
    player.type("v2");
    player.click(at(1, 2), Qt::RightButton, {}, 8);
    CHECK(player.scene().colours[1] == 2);
    CHECK(player.scene().noteColours[1][7] == 2);
}

TEST_CASE("Sticky numbers apply, remove and let go", "[ui]")
{
    const Player player(kEasyLine);
    player.push("Sticky");
    player.push("key4");
    player.click(at(1, 1));
    player.click(at(1, 3));
    CHECK(player.game().entries().filledCells() == CellSet{at(1, 1)});
    player.click(at(1, 1));
    CHECK(player.game().entries() == Grid());
    for (const Cell cell : player.game().rated().solution.cellsWith(4, Puzzle().geometry().allCells())) {
        player.click(cell);
    }
    player.click(at(1, 2));
    CHECK(player.game().cell(at(1, 2)).entry == 0);
    player.push("key8");
    player.press(Qt::Key_Escape);
    player.click(at(1, 2));
    CHECK(player.game().cell(at(1, 2)).entry == 0);
    CHECK(player.workspace().commands().action(Command::Sticky).isChecked());
}

TEST_CASE("Clashes show at once, mistakes are counted, and play goes on", "[ui]")
{
    const Player player(kEasyLine);
    player.type("573");
    CHECK(player.scene().clashes == CellSet{at(1, 1), at(1, 3)});
    CHECK(player.workspace().navigator().current()->status().alarmed);
    CHECK(!player.workspace().commands().action(Command::Solve).isEnabled());
    player.type("k");
    CHECK(player.notice().contains("wrong"));
    player.type("4k");
    CHECK(player.notice() == "Everything is right so far.");
    player.press(Qt::Key_Delete, Qt::ControlModifier | Qt::ShiftModifier);
    CHECK(player.game().entries() == Grid());
    CHECK(player.game().performance().mistakes == 3);
    player.workspace().notices().findChild<QPushButton*>()->click();
    CHECK(player.game().cell(0).entry == 4);
}

TEST_CASE("A pause hides the board, stops the clock and holds input", "[ui]")
{
    const Player player(kEasyLine);
    player.type("p");
    const auto time = player.game().performance().milliseconds;
    QTest::qWait(30);
    player.type("4h");
    CHECK(player.scene().digits() == Grid());
    player.type("p");
    CHECK(player.game().performance().milliseconds == time);
    CHECK(!player.game().history().canUndo());
    player.window().setWindowState(Qt::WindowMinimized);
    CHECK(player.workspace().controller().isPaused());
}

TEST_CASE("Everything is saved without quitting, and is as it was after a restart", "[ui]")
{
    Player player(kEasyLine);
    player.type("45");
    player.press(Qt::Key_Z, Qt::ControlModifier);
    player.workspace().commands().action(Command::LightTheme).trigger();
    CHECK(QTest::qWaitFor([&] {
        const SavedState state = Store(player.folder()).borrow().state;
        return state.game && state.game->history() == player.game().history() &&
               state.settings.theme == ThemeChoice::Light;
    }));
    player.restart();
    CHECK(player.scene().entries[0] == 4);
    player.press(Qt::Key_Y, Qt::ControlModifier);
    CHECK(player.scene().entries[0] == 5);
    CHECK(QTest::qWaitFor([&] { return player.profile().pool().contains({.level = Level::Extreme}); }, 120'000));
}

TEST_CASE("A new puzzle asks first, and the old one can be resumed", "[ui]")
{
    const Player player(kEasyLine);
    player.type("4");
    player.press(Qt::Key_N, Qt::ControlModifier);
    player.push("level2");
    player.push("Cancel");
    CHECK(player.game().puzzle() == puzzleOf(kEasyLine));
    player.push("level2");
    player.push("Start");
    CHECK(player.game().rated().level == Level::Easy);
    player.press(Qt::Key_R, Qt::ControlModifier);
    player.press(Qt::Key_End);
    player.push("Resume");
    CHECK(player.game().cell(0).entry == 4);
    CHECK(player.game().history().canUndo());
}

TEST_CASE("A puzzle that was brought is kept even without a move", "[ui]")
{
    const Player player(kEasyLine);
    player.press(Qt::Key_N, Qt::ControlModifier);
    player.push("level1");
    CHECK(player.keptGames().at(0).puzzle() == puzzleOf(kEasyLine));
}

TEST_CASE("A warning about saving outlasts other notices, and play goes on", "[ui]")
{
    Player player(kEasyLine);
    player.quit();
    putFile(player.folder() + "/state.ini", "damaged");
    player.restart();
    player.type("k4");
    CHECK(player.notice().contains("last good copy"));
    CHECK(player.game().cell(0).entry == 4);
    player.press(Qt::Key_Escape);
    CHECK(player.notice().isEmpty());
}

TEST_CASE("Copy gives one line; paste prompts, and a refusal leaves the board", "[ui]")
{
    const Player player(kEasyLine);
    player.type("4");
    player.press(Qt::Key_C, Qt::ControlModifier);
    CHECK(QApplication::clipboard()->text() == '4' + kEasyLine.mid(1));
    player.paste("<b>" + kEasyLine.chopped(1));
    CHECK(player.notice().contains("80 cells"));
    player.paste(QString(81, '.'));
    CHECK(player.notice().contains("several solutions"));
    CHECK(player.game().cell(0).entry == 4);

    const Puzzle jigsaw = sample({Variant::Jigsaw, 6}).puzzle;
    player.paste(write({{jigsaw}}, Format::Link));
    player.push("Start");
    CHECK(player.game().puzzle() == jigsaw);
    player.paste(kInkalaLine.chopped(3) + '\n' + kEasyLine + '\n' + kEasyLine);
    player.push("Play");
    CHECK(player.game().puzzle() == puzzleOf(kEasyLine));
}

TEST_CASE("Settings apply at once, the language too", "[ui]")
{
    const Player player(kEasyLine);
    player.type("5");
    player.press(Qt::Key_Comma, Qt::ControlModifier);
    player.push("Playing");
    player.push("Count and mark");
    CHECK(player.scene().wrong == CellSet{0});
    player.push("Show the timer");
    CHECK(player.workspace().navigator().current()->status().clock.isEmpty());
    player.push("Look");
    player.push("Deutsch");
    CHECK(player.workspace().navigator().current()->status().remark == "Fehler: 1");
    player.push("Schließen");
    player.type("4");
    CHECK(player.scene().entries[0] == 4);
}

} // namespace nonet::test
