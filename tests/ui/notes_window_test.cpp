// The coach and the player's notes, in the window.

#include "core/model/combinations.h"
#include "core/storage/examples.h"
#include "render/canvas.h"
#include "support/player.h"

#include <QTest>

namespace nonet::test {
namespace {

QString jsonOf(const Position& position)
{
    return write({{position.puzzle(), position.digits(), position.marks()}}, Format::Json);
}

} // namespace

TEST_CASE("Without notes, an elimination shows on the board, and the next hint can show it again", "[ui]")
{
    const Player player(write({{sample({.level = Level::Hard}).puzzle}}, Format::Line));
    for (player.type("hhhh"); !player.card().contains("An earlier hint"); player.type("\nhhhh")) {
        REQUIRE(!player.game().isSolved());
    }
    CHECK(player.game().notes(NoteKind::Centre) != Marks{});
    const QString hint = player.card();
    player.pushFirst("Show again: ");
    CHECK(player.card().contains("on the board as it was then"));
    CHECK(std::ranges::count(player.scene().highlights.marks, Highlights::Role::Eliminated, &Highlights::Mark::role) >
          0);
    const History before = player.game().history();
    player.type("1");
    player.press(Qt::Key_Delete);
    CHECK(player.game().history() == before);
    player.press(Qt::Key_Escape);
    CHECK(player.card() == hint);
}

TEST_CASE("Check, Hint and Steps agree about a wrong note", "[ui]")
{
    const Player player(kEasyLine);
    player.type("c5k");
    CHECK(player.notice().contains("your notes rule out the right one for 1 cell"));
    player.type("h");
    CHECK(player.card().contains("your notes rule out the right one for 1 cell"));
    player.push("Steps");
    player.push("Solve without my notes");
    CHECK(player.scene().corner[0] == DigitSet{4, 5});
    player.push("Back to game");
    player.type("45");
    player.push("Steps");
    CHECK(player.scene().corner[0] == DigitSet{4});
    CHECK(!player.game().performance().isUnaided());
}

TEST_CASE("Auto-fill writes in the current mode, and a right click hits the centre note under the pointer", "[ui]")
{
    const Player player(kEasyLine);
    player.push("Centre");
    player.push("Auto-fill");
    CHECK(player.scene().centre[0] == DigitSet{4, 5});
    CHECK(player.scene().corner == Marks{});

    player.push("Pen");
    BoardWidget& board = player.workspace().board();
    const auto [digit, rect] = centreNotePlaces(board.boardLayout(), player.scene(), 1).back();
    QTest::mouseClick(&board, Qt::RightButton, {}, rect.center().toPoint());
    CHECK(digit == 8);
    CHECK(player.scene().centre[1] == DigitSet{4, 5, 7});
}

TEST_CASE("A combination is struck out with a click, which is saved and can be undone", "[ui]")
{
    const Puzzle puzzle = sample({Variant::Killer, 9, Level::Medium}).puzzle;
    const Cage& cage = *std::ranges::find_if(puzzle.cages(), [](const Cage& each) {
        return each.cells.isPair() && combinationsOf(kClassicSize, 2, each.sum).size() > 2;
    });
    const DigitSet digits = combinationsOf(kClassicSize, 2, cage.sum).front();
    Player player(write({{puzzle}}, Format::Link));
    player.click(cage.cells.first());
    player.push(QString("%1+%2").arg(digits.first()).arg(digits.last()));
    player.restart();
    CHECK(player.game().progress().strikes == std::vector{Strike{cage.cells.first(), digits}});
    player.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(player.game().progress().strikes.empty());
}

TEST_CASE("Neither a hint nor the steps outlast the setting that they were found under", "[ui]")
{
    const Player player(jsonOf(exampleOf(Technique::UniqueRectangle1)));
    const auto allowUniqueness = [&](bool allowed) {
        player.profile().changeSettings([&](Settings& settings) { settings.usesUniqueness = allowed; });
        player.settle();
    };
    player.type("hh");
    REQUIRE(player.card().contains("Rectangle"));
    allowUniqueness(false);
    CHECK(!player.card().contains("Rectangle"));
    CHECK(player.scene().highlights.area.empty());

    allowUniqueness(true);
    player.push("Steps");
    player.push("Show the steps");
    player.press(Qt::Key_Right);
    REQUIRE(player.card().contains("Unique Rectangle"));
    allowUniqueness(false);
    player.press(Qt::Key_Right);
    CHECK(!player.card().contains("Unique Rectangle"));
}

TEST_CASE("Steps never shows a puzzle that a second launch has replaced", "[ui]")
{
    const bool wasOpen = GENERATE(false, true);
    const Player player(kEasyLine);
    player.push("Steps");
    if (wasOpen) {
        player.push("Show the steps");
    }
    const Puzzle next = sample({.level = Level::Hard}).puzzle;
    player.window().receive(write({{next}}, Format::Line));
    player.settle();
    CHECK(player.dialog() == nullptr);
    CHECK(player.scene().puzzle == next);
    player.push("Steps");
    player.push("Show the steps");
    CHECK(player.scene().puzzle == next);
}

TEST_CASE("Solve in the entry grid goes on from the player's own digits", "[ui]")
{
    Player player;
    player.push("Type it in");
    player.paste(kEasyLine);
    player.push("My digits");
    player.type("48");
    player.push("Solve");
    CHECK(player.scene().digits()[1] == 8);
    player.push("Back to entry");
    player.restart();
    player.push("Start");
    CHECK(!player.game().performance().isUnaided());
}

} // namespace nonet::test
