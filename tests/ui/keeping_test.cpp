// Nothing is lost, and nothing is waited for.

#include "support/files.h"
#include "support/player.h"

#include <QApplication>
#include <QClipboard>
#include <QTest>

namespace nonet::test {

TEST_CASE("A game with progress stays until the player deletes it", "[ui]")
{
    Player player(kEasyLine);
    player.type("4");
    for (int index = 0; index < 25; ++index) {
        player.window().receive(write({{sample({.size = 6}, index).puzzle}}, Format::Line));
        player.settle();
        if (index == 0) {
            player.push("Start");
        }
    }
    player.restart();

    REQUIRE(player.keptGames().size() == 25);
    CHECK(player.keptGames().back().cell(0).entry == 4);

    player.press(Qt::Key_R, Qt::ControlModifier);
    player.press(Qt::Key_End);
    player.push("Delete");
    player.push("Cancel");
    CHECK(player.keptGames().size() == 25);
    player.push("Delete");
    player.push("Delete");
    REQUIRE(player.keptGames().size() == 24);
    CHECK(player.keptGames().back().puzzle().size() == 6);
    const Puzzle last = player.keptGames().back().puzzle();
    player.push("Resume");
    CHECK(player.game().puzzle() == last);
}

TEST_CASE("The news that a game is lost is not pushed aside by that of the pool", "[ui]")
{
    Player player(kEasyLine);
    player.quit();
    for (const char* name : {"game.ini", "game-backup.ini", "pool.ini", "pool-backup.ini"}) {
        putFile(player.folder() + '/' + name, "damaged");
    }
    player.restart();
    REQUIRE(QTest::qWaitFor([&] { return player.profile().state().pool.has_value(); }));
    CHECK(player.notice().remove(u'\u200b').contains("game.ini.damaged"));
}

TEST_CASE("Neither a paste nor another board replaces an entry unasked", "[ui]")
{
    const Player player;
    player.push("Type it in");
    player.type("123");
    const Puzzle typed = player.scene().puzzle;
    player.paste(kEasyLine);
    player.push("Cancel");
    player.push("6×6");
    player.push("Cancel");
    CHECK(player.scene().puzzle == typed);
    player.paste(kEasyLine);
    player.push("Replace");
    CHECK(player.scene().puzzle == puzzleOf(kEasyLine));
}

TEST_CASE("A game begins with only its level, and its rating follows", "[ui]")
{
    const QTemporaryDir folder;
    Profile profile(folder.path());
    GameController controller(profile);
    const RatedPuzzle rated = ratedOf(kEasyLine);
    controller.start(Game::brought(must(diagnose(rated.puzzle).rated), {}));
    CHECK(!controller.game().rated().isFullyRated());
    controller.edit([](Game& game) { return game.enter({0}, 4); });
    REQUIRE(QTest::qWaitFor([&] { return controller.game().rated().isFullyRated(); }, 60'000));
    CHECK(profile.state().game->rated() == rated);
    CHECK(profile.state().game->cell(0).entry == 4);
}

TEST_CASE("The clock stands while the guide is read, but not while the player plays on beside it", "[ui]")
{
    const Player player(kEasyLine);
    player.press(Qt::Key_F1);
    const auto time = player.game().performance().milliseconds;
    QTest::qWait(50);
    QTest::mouseClick(&player.workspace().board(), Qt::LeftButton);
    CHECK(player.game().performance().milliseconds == time);
    CHECK(QTest::qWaitFor([&] { return player.game().performance().milliseconds > time; }));
}

TEST_CASE("Exporting is offered without building a document", "[ui]")
{
    QWidget window;
    NoticeBar notices(window);
    int built = 0;
    Exporter exporter(window, notices, [&] {
        ++built;
        return Document{puzzleOf(kEasyLine)};
    });
    exporter.setPuzzle(sample({Variant::Killer, 6}).puzzle);
    CHECK(!exporter.handlerFor(Command::CopyGrid));
    exporter.setPuzzle(puzzleOf(kEasyLine));
    const Handler copy = exporter.handlerFor(Command::Copy);
    CHECK((copy && exporter.handlerFor(Command::CopyGrid) && exporter.handlerFor(Command::SaveAs)));
    CHECK(built == 0);
    copy();
    CHECK(QApplication::clipboard()->text() == kEasyLine);
}

} // namespace nonet::test
