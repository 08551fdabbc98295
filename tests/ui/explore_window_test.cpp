#include "core/explore/moves.h"
#include "core/formats/formats.h"
#include "core/logic/finding.h"
#include "core/logic/path.h"
#include "core/storage/examples.h"
#include "support/catch.h"
#include "support/player.h"
#include "support/puzzles.h"

#include <QTest>

namespace nonet::test {
namespace {

QString boardOf(const Position& position)
{
    return write({documentOf(position)}, Format::Json);
}

void point(const Player& player, Candidate candidate, Qt::KeyboardModifiers modifiers = {})
{
    player.click(candidate.cell, Qt::LeftButton, modifiers, candidate.digit);
}

Position positionOf(const Player& player)
{
    return readNotes(player.game().situation(Uniqueness::Assumed)).position;
}

QTreeWidget& listIn(const Player& player)
{
    return *player.workspace().navigator().current()->panel()->findChild<QTreeWidget*>();
}

} // namespace

TEST_CASE("Why not answers without touching the game, and asks before it gives a digit away", "[ui]")
{
    const Player player(kEasyLine);
    player.push("Explore");
    point(player, {at(1, 1), 3});
    CHECK(player.card().contains("R1C1 sees the 3 in R1C3."));
    CHECK(player.game().performance().isUnaided());
    point(player, {at(1, 1), 4});
    CHECK(player.card().contains("give away"));
    CHECK(player.scene().highlights.marks.empty());
    player.push("Tell me");
    CHECK(player.card().contains("The 4 belongs in R1C1."));

    player.type("5");
    CHECK(player.card().contains("Why not 5 in R1C1?"));
    CHECK(!player.game().history().canUndo());
    while (!player.game().history().canUndo()) {
        REQUIRE(player.card().contains("Why not 5 in R1C1?"));
        player.type("\n");
    }
    CHECK(player.game().history().cursor() == 1);
    CHECK(!positionOf(player).has({at(1, 1), 5}));
}

TEST_CASE("After a mistake Explore draws no conclusion, and What if still says nothing", "[ui]")
{
    const Player player(kEasyLine);
    player.type("5q");
    point(player, {at(1, 2), 4});
    CHECK(player.card().startsWith("First things first"));
    CHECK(player.scene().highlights.marks.empty());
    player.push("What if");
    CHECK(player.card().startsWith("What if"));
}

TEST_CASE("What if neither undoes the game nor blames a digit for a dead end that was there", "[ui]")
{
    const Player player(kEasyLine);
    player.type("3q  ");
    point(player, {at(5, 6), 4});
    CHECK(player.card().contains("dead end as it is"));
    CHECK(player.scene().tentative.empty());
    player.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(player.game().cell(0).entry == 3);
}

TEST_CASE("A walkthrough of nothing but singles folds none", "[ui]")
{
    const Player player(kEasyLine);
    player.push("Steps");
    player.push("Show the steps");
    CHECK(listIn(player).topLevelItemCount() == kEasyLine.count('.') + 2);
}

TEST_CASE("Moves from here gives names until one is opened", "[ui]")
{
    const Player player(boardOf(exampleOf(Technique::XyChain)));
    player.type("q   ");
    for (int rung = 0; rung < kRungCount; ++rung) {
        player.settle();
    }
    QTreeWidget& list = listIn(player);
    QTreeWidgetItem* first = list.topLevelItem(0);
    CHECK(first->text(0).startsWith("XY-Chain"));
    CHECK(player.scene().highlights.marks.empty());
    list.setCurrentItem(first->childCount() > 0 ? first->child(0) : first);
    const CellSet targets = player.scene().highlights.targetCells;
    const Position before = positionOf(player);
    player.push("Apply");
    CHECK(positionOf(player).candidates(targets.first()) != before.candidates(targets.first()));
    CHECK(player.scene().highlights.marks.empty());
}

TEST_CASE("A chain is drawn by clicks, with a slip and a group, and applied", "[ui]")
{
    const Position position = exampleOf(Technique::GroupedAic);
    const Step found = must(findFirst(position, Technique::GroupedAic));
    const std::vector<ChainNode>& nodes = std::get<ChainEvidence>(found.evidence).nodes;
    const Player player(boardOf(position));
    player.type("q ");
    for (const ChainNode& node : nodes) {
        for (const Cell cell : node.cells) {
            point(player, {cell, node.digit}, cell == node.cells.first() ? Qt::NoModifier : Qt::ShiftModifier);
        }
        if (&node == &nodes.front()) {
            const Cell far = (position.openCells() - position.peers(node.cells.first()) - node.cells).first();
            point(player, {far, position.candidates(far).first()});
            CHECK(player.card().startsWith("That link does not hold"));
        }
    }
    CHECK(player.card().startsWith("Your chain holds: Grouped"));
    CHECK(positionOf(player).has(found.eliminations.front()));
    player.push("Apply");
    CHECK(!positionOf(player).has(found.eliminations.front()));
}

TEST_CASE("Tried digits are no mistakes, look the same right or wrong, and are kept as one move", "[ui]")
{
    const Player player(kEasyLine);
    player.profile().changeSettings([](Settings& settings) { settings.mistakes = MistakeDisplay::Marked; });
    player.type("q  5");
    const QString wrong = player.card();
    CHECK(player.scene().tentative == CellSet{0});
    CHECK((player.scene().wrong | player.scene().clashes).empty());
    player.push("Follow the singles");
    CHECK(player.card().contains("dead end"));
    player.push("Go back");
    player.type("4");
    CHECK(player.card() == QString(wrong).replace('5', '4'));
    point(player, {at(5, 6), 4});
    player.push("Play");
    CHECK(!player.game().history().canUndo());
    player.push("Explore");
    player.push("Keep them");
    CHECK(player.game().entries().filledCells().size() == 2);
    CHECK(player.game().history().cursor() == 1);
    CHECK(player.game().performance().mistakes == 0);
}

TEST_CASE("Filters work without notes, by key and by mouse", "[ui]")
{
    const Player player(kEasyLine);
    const Position position = positionOf(player);
    player.press(Qt::Key_7, Qt::AltModifier);
    CHECK(player.scene().filtered == position.places(7));
    player.push("Pairs");
    CHECK(player.scene().filtered == (position.places(7) & position.bivalueCells()));
    player.type("ul");
    REQUIRE(!player.scene().highlights.links.empty());
    for (const Highlights::Link& link : player.scene().highlights.links) {
        CHECK(position.houseConfining(7, {link.from.cell, link.to.cell}));
    }
    player.type("rq");
    CHECK(player.scene().filtered == position.places(8));
    player.press(Qt::Key_Escape);
    CHECK(player.scene().filtered.empty());
    CHECK(!player.game().history().canUndo());
}

TEST_CASE("A double click, all singles, select all and clear colours spare the drudgery", "[ui]")
{
    const Player player(kEasyLine);
    player.type("x4z");
    BoardWidget& board = player.workspace().board();
    QTest::mouseDClick(&board, Qt::LeftButton, {}, board.boardLayout().cellRect(0).center().toPoint());
    CHECK(player.game().cell(0).entry == 4);
    player.press(Qt::Key_A, Qt::ControlModifier);
    player.type("v2z");
    CHECK(player.game().cell(at(9, 9)).colour == 2);
    player.press(Qt::Key_V, Qt::ShiftModifier);
    CHECK(player.game().cell(at(9, 9)).colour == 0);

    player.click(at(1, 2));
    player.type("7");
    player.press(Qt::Key_G, Qt::ControlModifier);
    CHECK(player.game().entries().filledCells().size() == 2);
    player.press(Qt::Key_Z, Qt::ControlModifier);
    const int moves = player.game().history().cursor();
    player.press(Qt::Key_G, Qt::ControlModifier);
    CHECK(player.game().isSolved());
    CHECK(player.game().history().cursor() == moves + 1);
    CHECK(!player.game().performance().isUnaided());
}

TEST_CASE("Another hint is another step, and help with a cell leads to that cell", "[ui]")
{
    const Player player(kEasyLine);
    CellSet targets;
    player.type("hhhh");
    for (int hint = 1; hint <= 3; ++hint) {
        targets |= player.scene().highlights.targetCells;
        CHECK(targets.size() == hint);
        player.push("Another hint");
        player.type("hhh");
    }
    player.press(Qt::Key_Escape);
    for (int step = 0; step < 40 && player.game().digits()[0] == 0; ++step) {
        player.push("Help with this cell");
        player.type("www\n");
    }
    CHECK(player.game().digits()[0] == 4);
    CHECK(!player.game().isSolved());
}

TEST_CASE("The walkthrough is short at first, and a game can go on from any of its steps", "[ui]")
{
    const Player player(write({{sample({.level = Level::Extreme}).puzzle}}, Format::Line));
    player.press(Qt::Key_End);
    player.push("Show the solution");
    CHECK(player.scene().digits() == player.game().rated().solution);
    const int shortRows = listIn(player).topLevelItemCount();
    player.push("Every step");
    CHECK(listIn(player).topLevelItemCount() > 2 * shortRows);
    player.push("Short way");
    player.press(Qt::Key_End);
    player.press(Qt::Key_Home);
    CHECK(player.card().startsWith("Start"));
    while (!listIn(player).currentItem()->text(0).contains(u'★')) {
        player.press(Qt::Key_Right, Qt::ShiftModifier);
        REQUIRE(!player.card().startsWith("Solution"));
    }
    const std::pair shown(player.scene().digits(), player.scene().corner);
    player.push("Play from here");
    CHECK(player.workspace().navigator().isPlaying());
    CHECK(player.game().digits() == shown.first);
    CHECK(positionOf(player).marks() == shown.second);
    CHECK(player.game().history().cursor() == 1);
}

} // namespace nonet::test
