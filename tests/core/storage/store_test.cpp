#include "core/storage/store.h"
#include "core/text/language.h"
#include "support/files.h"
#include "support/puzzles.h"

#include <QCryptographicHash>
#include <QTemporaryDir>

namespace nonet::test {
namespace {

/// Something in every field.
SavedState busyState()
{
    Game game(ratedOf(kEasyLine));
    game.fillNotes();
    game.addTime(61'000);
    game.enter({at(1, 1)}, 5);
    game.apply({Technique::Pointing, {}, {{at(1, 2), 7}}});
    game.toggleNote({at(1, 2)}, 8, NoteKind::Centre);
    game.toggleColour({at(2, 2)}, 3);
    game.toggleNoteColour({at(1, 2)}, 8, 9);
    game.erase({at(1, 1)});
    game.undo();
    game.countHint();
    game.setTrainer({true, 4, true});
    SavedState state{.settings = {.language = "de",
                                  .theme = ThemeChoice::Light,
                                  .mistakes = MistakeDisplay::Marked,
                                  .clearsNotes = false,
                                  .lastKind = {Variant::Killer, 6, Level::Easy}},
                     .windowGeometry = "geometry",
                     .game = std::make_shared<const Game>(game)};
    state.recentGames = {std::make_shared<const Game>(sample({Variant::Killer, 6}))};
    state.pool[{Variant::Jigsaw, 6}] = {sample({Variant::Jigsaw, 6})};
    Draft draft = Draft::blank(Variant::Jigsaw, 4);
    draft.regions = puzzleOf("11..............").givens();
    draft.givens.set(3, 2);
    state.draft = draft;
    state.statistics = {{{{}, 90'000, 1, 2}}, {{Technique::XWing, {3, 2, 1}}}};
    return state;
}

} // namespace

TEST_CASE("Everything that is saved comes back", "[storage]")
{
    const QTemporaryDir folder;
    SavedState saved = busyState();
    Game killer = *saved.recentGames.at(0);
    const Cage& cage =
        *std::ranges::find_if(killer.puzzle().cages(), [](const Cage& each) { return each.cells.size() > 2; });
    killer.enter({cage.cells.first()}, killer.rated().solution[cage.cells.first()]);
    killer.fillNotes();
    killer.toggleStrike({cage.cells.first(), {1, 2, 3}});
    killer.noteAid();
    saved.recentGames = {std::make_shared<const Game>(killer)};
    saved.settings.cornerNotes = CornerNotes::Places;
    saved.settings.fillHeedsSums = false;
    saved.statistics.results.at(0).aided = true;
    Store store(folder.path());
    REQUIRE(!store.save(saved));
    const auto [state, warning] = Store(folder.path()).load();
    CHECK(warning.isEmpty());
    CHECK(*state.game == *saved.game);
    CHECK(state.game->history().board() == saved.game->history().board());
    CHECK(*state.recentGames.at(0) == *saved.recentGames.at(0));
    CHECK(state.settings == saved.settings);
    CHECK(state.windowGeometry == saved.windowGeometry);
    CHECK(state.pool == saved.pool);
    CHECK(state.draft == saved.draft);
    CHECK(state.statistics == saved.statistics);

    REQUIRE(!store.saveClock(75'000));
    CHECK(Store(folder.path()).load().state.game->performance().milliseconds == 75'000);
    REQUIRE(!store.save({.game = saved.recentGames.at(0)}));
    CHECK(Store(folder.path()).load().state.game->performance().milliseconds == 0);
}

TEST_CASE("A file of format 1 opens whole", "[storage]")
{
    const QTemporaryDir folder;
    putFile(folder.filePath("state.ini"), contentsOf(NONET_SOURCE_DIR "/tests/fixtures/format-1/state.ini"));
    const auto [state, warning] = Store(folder.path()).load();
    const SavedState expected = busyState();
    REQUIRE(warning.isEmpty());
    REQUIRE(state.game);
    CHECK(state.game->puzzle() == expected.game->puzzle());
    // The first release did not save what is needed to show a hint again.
    std::vector<Move> moves = expected.game->history().moves();
    for (Move& move : moves) {
        for (std::vector<Deduction>* deductions : {&move.learnt, &move.dropped}) {
            for (Deduction& deduction : *deductions) {
                deduction = {deduction.eliminations, deduction.restsOn};
            }
        }
    }
    CHECK(state.game->history() == History(moves, expected.game->history().cursor()));
    CHECK(state.game->performance() == expected.game->performance());
    CHECK(state.game->trainer() == expected.game->trainer());
    CHECK(state.recentGames.at(0)->rated().kind() == Kind{Variant::Killer, 6});
    CHECK(state.pool.at({Variant::Jigsaw, 6}).size() == 1);
    CHECK(state.settings == expected.settings);
    CHECK(state.draft == expected.draft);
    CHECK(state.statistics == expected.statistics);
}

// Hidden: run it by name, once, when a new format is released.
TEST_CASE("Write the fixture of the current format", "[.]")
{
    REQUIRE(!Store(QString(NONET_SOURCE_DIR "/tests/fixtures/format-%1").arg(kFormatVersion)).save(busyState()));
}

TEST_CASE("A damaged file is set aside, and the last good copy is used", "[storage]")
{
    useLanguage("en");
    const QTemporaryDir folder;
    const SavedState saved = busyState();
    Store store(folder.path());
    REQUIRE(!store.save(saved));
    const QByteArray good = contentsOf(store.statePath());
    for (const QByteArray& damaged : {good.left(good.size() / 2), QByteArray(good.size(), '\0'),
                                      QByteArray(good).replace(200, 3, "abc"), QByteArray()}) {
        putFile(store.statePath(), damaged);
        Store next(folder.path());
        const auto [state, warning] = next.load();
        CHECK(warning.contains("last good copy"));
        REQUIRE(state.game);
        CHECK(*state.game == *saved.game);
        CHECK(!next.save(state));
        CHECK(contentsOf(warning.section("kept as ", 1).chopped(1)) == damaged);
    }
    putFile(store.statePath(), "x");
    putFile(store.backupPath(), "y");
    CHECK(Store(folder.path()).load().warning.contains("no good copy"));
}

TEST_CASE("A file from a newer version is never overwritten", "[storage]")
{
    useLanguage("en");
    const QTemporaryDir folder;
    Store store(folder.path());
    const QByteArray newer =
        "[General]\ndata=2:" + QCryptographicHash::hash("2future", QCryptographicHash::Sha256).toHex().left(32) +
        ":future\n";
    putFile(store.statePath(), newer);
    CHECK(store.load().warning.contains("newer version"));
    store.save(busyState());
    store.saveClock(1);
    CHECK(contentsOf(store.statePath()) == newer);
    CHECK(QDir(folder.path()).entryList(QDir::Files).size() == 1);
}

TEST_CASE("A borrowed folder is read, and never written", "[storage]")
{
    const QTemporaryDir folder;
    REQUIRE(!Store(folder.path()).save(busyState()));
    Store store(folder.path());
    const QByteArray before = contentsOf(store.statePath());
    const auto [state, warning] = store.borrow();
    CHECK(state.game);
    CHECK(!warning.isEmpty());
    store.save({});
    CHECK(contentsOf(store.statePath()) == before);
}

TEST_CASE("A save that fails says so, and one that can succeed later does", "[storage]")
{
    useLanguage("en");
    const QTemporaryDir folder;
    putFile(folder.filePath("data"), "a file where the folder should be");
    Store store(folder.filePath("data"));
    CHECK(must(store.save(busyState())).contains("cannot be saved"));
    QFile::remove(folder.filePath("data"));
    QDir(folder.path()).mkdir("data");
    CHECK(!store.save(busyState()));
}

TEST_CASE("The lock that a kill leaves behind is cleared", "[storage]")
{
    const QTemporaryDir folder;
    putFile(folder.filePath("state.ini.new.lock"), {});
    Store(folder.path()).load();
    CHECK(!QFile::exists(folder.filePath("state.ini.new.lock")));
}

} // namespace nonet::test
