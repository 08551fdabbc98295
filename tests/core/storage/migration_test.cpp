#include "support/catch.h"
#include "support/files.h"
#include "support/puzzles.h"
#include "support/saved_states.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QTemporaryDir>

namespace nonet::test {
namespace {

const QString kFormatOne = NONET_SOURCE_DIR "/tests/fixtures/format-1";

void checkIsWhole(Store& store, const Store::Loaded& loaded)
{
    const SavedState& state = loaded.state;
    const SavedState expected = busyState();
    CHECK(loaded.warning.isEmpty());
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
    REQUIRE(store.keptGames().size() == 1);
    const Game kept = must(store.keptGame(store.keptGames().first()));
    CHECK(kept.rated().kind() == Kind{Variant::Killer, 6});
    CHECK(store.keptGamesOf(kept.puzzle()) == store.keptGames());
    CHECK(store.pool().at({Variant::Jigsaw, 6}).size() == 1);
    CHECK(store.results() == Results{{{}, 90'000, 1, 2}});
    CHECK(state.settings == expected.settings);
    CHECK(state.windowGeometry == expected.windowGeometry);
    CHECK(state.draft == expected.draft);
    CHECK(state.skill == expected.skill);
}

/// As format 1 sealed it.
SealedFile ofFormatOne(SealedFile file)
{
    file.version = 1;
    file.checksum = QCryptographicHash::hash('1' + file.payload, QCryptographicHash::Sha256).toHex().left(32);
    return file;
}

} // namespace

TEST_CASE("A folder of format 1 opens whole, before and after it is migrated", "[storage]")
{
    const QTemporaryDir folder;
    copyFolder(kFormatOne, folder.path());
    Store store(folder.path());
    const Store::Loaded loaded = store.load();
    checkIsWhole(store, loaded);
    CHECK(filesIn(folder.path()) == filesIn(kFormatOne));

    REQUIRE(!store.save(loaded.state));
    CHECK(SealedFile::read(folder.filePath("state.ini")).version == kFormatVersion);
    CHECK(SealedFile::read(folder.filePath("format-1/state.ini")).payload ==
          SealedFile::read(kFormatOne + "/state.ini").payload);
    Store next(folder.path());
    checkIsWhole(next, next.load());
    CHECK(!next.isMigrating());
}

TEST_CASE("The old file is not touched until all new ones are there, and the migration is then taken up again",
          "[storage]")
{
    const QString obstacle = GENERATE("games", "results", "format-1");
    const QTemporaryDir folder;
    copyFolder(kFormatOne, folder.path());
    putFile(folder.filePath(obstacle), "a file where a folder should be");
    Store store(folder.path());
    CHECK(store.save(store.load().state));
    CHECK(contentsOf(folder.filePath("state.ini")) == contentsOf(kFormatOne + "/state.ini"));

    QFile::remove(folder.filePath(obstacle));
    Store next(folder.path());
    const Store::Loaded loaded = next.load();
    REQUIRE(!next.save(loaded.state));
    checkIsWhole(next, loaded);
}

TEST_CASE("What is saved while a migration is stuck outlasts its next attempt", "[storage]")
{
    const QTemporaryDir folder;
    copyFolder(kFormatOne, folder.path());
    putFile(folder.filePath("format-1"), "a file where a folder should be");
    Store store(folder.path());
    SavedState state = store.load().state;
    state.game = std::make_shared<const Game>(busyKiller());
    state.draft = Draft::of(puzzleOf(kInkalaLine), {});
    state.settings.theme = ThemeChoice::Dark;
    state.skill.practice[Technique::Swordfish] = {1, 1, 1};
    CHECK(store.save(state));

    const SavedState again = Store(folder.path()).load().state;
    CHECK(*again.game == *state.game);
    CHECK(again.draft == state.draft);
    CHECK(again.settings == state.settings);
    CHECK(again.skill == state.skill);
}

TEST_CASE("Format 1 keeps its clock and the order of its games, whatever else in it is unknown", "[storage]")
{
    QJsonObject state = SealedFile::read(kFormatOne + "/state.ini").json();
    QJsonObject pooled = state.value("pool")[0].toObject();
    pooled["hardest"] = "exocet";
    state["pool"] = QJsonArray{pooled};
    QJsonArray recent;
    for (int index = 0; index < 12; ++index) {
        QJsonObject game = (index % 2 == 0 ? state.value("game") : state.value("recent")[0]).toObject();
        game["mistakes"] = index;
        recent << game;
    }
    state["recent"] = recent << QJsonObject{{"puzzle", "unheard of"}};
    const QTemporaryDir folder;
    const SealedFile file = ofFormatOne(SealedFile::of(state));
    REQUIRE(file.write(folder.filePath("state-backup.ini")));
    REQUIRE(ofFormatOne(SealedFile::of(file.checksum + "/99000")).write(folder.filePath("clock.ini")));

    Store store(folder.path());
    REQUIRE(!store.save(store.load().state));
    Store next(folder.path());
    CHECK(next.load().state.game->performance().milliseconds == 99'000);
    const QList<KeptId> kept = next.keptGames();
    REQUIRE(kept.size() == 13);
    for (int index = 0; index < 12; ++index) {
        CHECK(must(next.keptGame(kept[index])).performance().mistakes == index);
    }
    CHECK(!next.keptGame(kept.last()));
    CHECK(next.pool().size() == 1);
}

TEST_CASE("An old file that is put back among new ones does not cost the newer game", "[storage]")
{
    const QTemporaryDir folder;
    REQUIRE(!Store(folder.path()).save({.game = std::make_shared<const Game>(busyKiller())}));
    copyFolder(kFormatOne, folder.path());
    Store store(folder.path());
    CHECK(store.load().state.game->puzzle() == puzzleOf(kEasyLine));
    CHECK(store.keptGame(store.keptGames().at(0)) == busyKiller());
}

} // namespace nonet::test
