#include "core/storage/state_codec.h"
#include "core/text/language.h"
#include "support/catch.h"
#include "support/files.h"
#include "support/puzzles.h"
#include "support/saved_states.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace nonet::test {
namespace {

/// The records that do not come back as saveBusyFolder() left them.
QStringList lossesIn(Store& store, const SavedState& state)
{
    const SavedState saved = busyState();
    const QList<KeptId> kept = store.keptGames();
    const std::map<QString, bool> whole{
        {"draft", state.draft == saved.draft},
        {"game", state.game && *state.game == *saved.game},
        {"games", kept.size() == 1 && store.keptGame(kept.first()) == busyKiller()},
        {"pool", store.pool() == saved.pool},
        {"results", store.results() == Results{datedResult()}},
        {"settings", state.settings == saved.settings},
        {"skill", state.skill == saved.skill},
        {"state", state.windowGeometry == saved.windowGeometry},
    };
    QStringList losses;
    for (const auto& [name, isWhole] : whole) {
        if (!isWhole) {
            losses << name;
        }
    }
    return losses;
}

QStringList lossesIn(const QString& folder)
{
    Store store(folder);
    return lossesIn(store, store.load().state);
}

QByteArray newerFile()
{
    return "[General]\ndata=3:" + QCryptographicHash::hash("3future", QCryptographicHash::Sha256).toHex().left(32) +
           ":future\n";
}

QStringList changedFiles(const std::map<QString, QByteArray>& before, const QString& folder)
{
    QStringList changed;
    for (const auto& [name, bytes] : filesIn(folder)) {
        if (!before.contains(name) || before.at(name) != bytes) {
            changed << name;
        }
    }
    return changed;
}

/// A folder in the way stops root too, which a read-only file does not.
void blockWriting(const QString& path)
{
    REQUIRE(QDir().mkpath(path + ".new"));
}

} // namespace

TEST_CASE("Everything that is saved comes back", "[storage]")
{
    const QTemporaryDir folder;
    saveBusyFolder(folder.path());
    CHECK(lossesIn(folder.path()).isEmpty());

    Store store(folder.path());
    auto [state, warning] = store.load();
    CHECK(warning.isEmpty());
    CHECK(state.game->history().board() == busyState().game->history().board());
    state.settings.cornerNotes = CornerNotes::Places;
    state.settings.fillHeedsSums = false;
    state.solvedDraft = puzzleOf(kEasyLine);
    state.paused = state.entering = true;
    REQUIRE(!store.save(state));
    REQUIRE(!store.saveClock(75'000));
    const SavedState again = Store(folder.path()).load().state;
    CHECK(again.settings == state.settings);
    CHECK(again.solvedDraft == state.solvedDraft);
    CHECK((again.paused && again.entering));
    CHECK(again.game->performance().milliseconds == 75'000);

    REQUIRE(!store.save({.game = std::make_shared<const Game>(busyKiller())}));
    CHECK(Store(folder.path()).load().state.game->performance().milliseconds == 0);
}

TEST_CASE("A folder of format 2 opens whole", "[storage]")
{
    const QTemporaryDir folder;
    copyFolder(NONET_SOURCE_DIR "/tests/fixtures/format-2", folder.path());
    CHECK(lossesIn(folder.path()).isEmpty());
    CHECK(Store(folder.path()).keptGamesOf(busyKiller().puzzle()).size() == 1);
}

// Hidden: run it by name, once, when a new format is released.
TEST_CASE("Write the fixture of the current format", "[.]")
{
    saveBusyFolder(QString(NONET_SOURCE_DIR "/tests/fixtures/format-%1").arg(kFormatVersion));
}

TEST_CASE("A damaged file is set aside, and its last good copy is used", "[storage]")
{
    useLanguage("en");
    const QTemporaryDir folder;
    saveBusyFolder(folder.path());
    const QByteArray good = contentsOf(folder.filePath("game.ini"));
    for (const QByteArray& damaged : {good.left(good.size() / 2), QByteArray(good.size(), '\0'),
                                      QByteArray(good).replace(200, 3, "abc"), QByteArray()}) {
        putFile(folder.filePath("game.ini"), damaged);
        Store store(folder.path());
        const auto [state, warning] = store.load();
        CHECK(warning.contains("last good copy"));
        CHECK(lossesIn(store, state).isEmpty());
        CHECK(contentsOf(warning.section("kept as ", 1).chopped(1)) == damaged);
        CHECK(!store.save(state));
        CHECK(contentsOf(folder.filePath("game.ini")) == good);
    }
}

TEST_CASE("Either file of a record is made anew from the other", "[storage]")
{
    const QString name = GENERATE("skill.ini", "skill-backup.ini", "results/2026-03-14-backup.ini");
    const bool isMissing = GENERATE(false, true);
    const QTemporaryDir folder;
    saveBusyFolder(folder.path());
    const QByteArray good = contentsOf(folder.filePath(name));
    putFile(folder.filePath(name), "damaged");
    if (isMissing) {
        QFile::remove(folder.filePath(name));
    }
    Store store(folder.path());
    const SavedState state = store.load().state;
    CHECK(lossesIn(store, state).isEmpty());
    REQUIRE(!store.save(state));
    CHECK(contentsOf(folder.filePath(name)) == good);
}

TEST_CASE("A record without a good copy costs only itself", "[storage]")
{
    useLanguage("en");
    const QString record = GENERATE("draft", "game", "games", "pool", "results", "settings", "skill", "state");
    const QTemporaryDir folder;
    saveBusyFolder(folder.path());
    for (const auto& [name, bytes] : filesIn(folder.path())) {
        if (name.section(QRegularExpression("[-./]"), 0, 0) == record) {
            putFile(folder.filePath(name), bytes.left(bytes.size() / 2));
        }
    }
    Store store(folder.path());
    const auto [state, warning] = store.load();
    CHECK(lossesIn(store, state) == QStringList{record});
    CHECK((warning + store.takeWarning()).contains("no good copy"));
    CHECK(!store.save(state));
}

TEST_CASE("An unknown technique costs a pooled puzzle its rating, and nonsense costs only its own puzzle", "[storage]")
{
    const RatedPuzzle rated = sample({Variant::Jigsaw, 6});
    const QJsonObject good = toJson(Pool{{rated.kind(), {rated}}})["puzzles"].toArray().first().toObject();
    QJsonObject unknown = good;
    unknown["hardest"] = "exocet";
    QJsonObject broken = good;
    broken["solution"] = "123";
    const QTemporaryDir folder;
    saveBusyFolder(folder.path());
    REQUIRE(
        SealedFile::of(QJsonObject{{"puzzles", QJsonArray{unknown, broken, good}}}).write(folder.filePath("pool.ini")));

    Store store(folder.path());
    CHECK(lossesIn(store, store.load().state) == QStringList{"pool"});
    const std::vector<RatedPuzzle> stock = store.pool().at(rated.kind());
    REQUIRE(stock.size() == 2);
    CHECK((stock.front().puzzle == rated.puzzle && !stock.front().isFullyRated()));
    CHECK(stock.back() == rated);
}

TEST_CASE("A folder from a newer version is never touched", "[storage]")
{
    useLanguage("en");
    const QTemporaryDir folder;
    putFile(folder.filePath("state.ini"), newerFile());
    putFile(folder.filePath("game.ini"), "something that only the newer version can read");
    const auto before = filesIn(folder.path());
    Store store(folder.path());
    const QString warning = store.load().warning;
    CHECK(warning.contains("newer version"));
    store.keep(busyKiller());
    store.save(busyState());
    store.saveClock(1);
    CHECK(filesIn(folder.path()) == before);
    CHECK(store.keptGame(store.keptGames().at(0)) == busyKiller());
}

TEST_CASE("A single record from a newer version is left alone, and the others are still saved", "[storage]")
{
    useLanguage("en");
    const QTemporaryDir folder;
    putFile(folder.filePath("draft.ini"), newerFile());
    Store store(folder.path());
    CHECK(store.load().warning.contains("what belongs in that file"));
    CHECK(!store.save(busyState()));
    CHECK(contentsOf(folder.filePath("draft.ini")) == newerFile());
    CHECK(*Store(folder.path()).load().state.game == *busyState().game);
}

TEST_CASE("A borrowed folder is read, and never written", "[storage]")
{
    const QTemporaryDir folder;
    saveBusyFolder(folder.path());
    putFile(folder.filePath("game.ini"), "damaged");
    const auto before = filesIn(folder.path());
    Store store(folder.path());
    const auto [state, warning] = store.borrow();
    CHECK(lossesIn(store, state).isEmpty());
    CHECK(!warning.isEmpty());
    store.forget(store.keptGames().at(0));
    store.save({});
    CHECK(filesIn(folder.path()) == before);
}

TEST_CASE("A save that fails says so, and one that can succeed later has lost nothing", "[storage]")
{
    useLanguage("en");
    const QTemporaryDir folder;
    putFile(folder.filePath("data"), "a file where the folder should be");
    Store store(folder.filePath("data"));
    store.keep(busyKiller());
    store.addResult(datedResult());
    CHECK(must(store.save(busyState())).contains("cannot be saved"));
    QFile::remove(folder.filePath("data"));
    CHECK(!store.save(busyState()));
    CHECK(lossesIn(folder.filePath("data")).isEmpty());
}

TEST_CASE("A record that cannot be written does not hold up the game", "[storage]")
{
    useLanguage("en");
    const QString record = GENERATE("draft", "pool", "settings", "skill", "state", "results/2026-03-14");
    const QTemporaryDir folder;
    blockWriting(folder.filePath(record + "-backup.ini"));
    Store store(folder.path());
    store.keep(busyKiller());
    store.addResult(datedResult());
    SavedState state = busyState();
    state.game = nullptr;
    CHECK(store.save(state));
    CHECK(must(store.save(busyState())).startsWith("Not everything can be saved"));
    CHECK(lossesIn(folder.path()) == QStringList{record.section('/', 0, 0)});
}

TEST_CASE("While the game cannot be written, the draft or the kept game that it came from stays", "[storage]")
{
    const QTemporaryDir folder;
    saveBusyFolder(folder.path());
    if (GENERATE(false, true)) {
        putFile(folder.filePath("game.ini"), newerFile());
    } else {
        blockWriting(folder.filePath("game-backup.ini"));
    }
    Store store(folder.path());
    SavedState state = store.load().state;
    state.game = std::make_shared<const Game>(busyKiller());
    state.draft = Draft();
    store.forget(store.keptGames().at(0));
    for (int attempt = 0; attempt < 2; ++attempt) {
        ++state.clock;
        store.save(state);
        CHECK(lossesIn(folder.path()).isEmpty());
    }
}

TEST_CASE("A result is saved even if its day's record must be left alone", "[storage]")
{
    const QTemporaryDir folder;
    QDir(folder.path()).mkdir("results");
    putFile(folder.filePath("results/2026-03-14.ini"), newerFile());
    saveBusyFolder(folder.path());
    CHECK(lossesIn(folder.path()).isEmpty());
    CHECK(contentsOf(folder.filePath("results/2026-03-14.ini")) == newerFile());
}

TEST_CASE("A resumed game stays on disk until it is saved as the current one", "[storage]")
{
    const QTemporaryDir folder;
    saveBusyFolder(folder.path());
    Store store(folder.path());
    SavedState state = store.load().state;
    const Records::Moment copied = store.now();
    store.forget(store.keptGames().at(0));
    CHECK(store.keptGames().isEmpty());
    REQUIRE(!store.save(state, copied));
    CHECK(!Store(folder.path()).keptGames().isEmpty());
    state.game = std::make_shared<const Game>(busyKiller());
    REQUIRE(!store.save(state));
    CHECK(QDir(folder.filePath("games")).isEmpty());
}

TEST_CASE("A start opens no kept game and no result, and a move writes only the game", "[storage]")
{
    const QTemporaryDir folder;
    saveBusyFolder(folder.path());
    // Had one of these been opened, it would have been set aside.
    for (const auto& [name, bytes] : filesIn(folder.path())) {
        if (name.contains('/') || name.startsWith("pool")) {
            putFile(folder.filePath(name), "damaged");
        }
    }
    const auto before = filesIn(folder.path());
    Store store(folder.path());
    auto [state, warning] = store.load();
    CHECK(warning.isEmpty());
    CHECK(!store.keptGames().isEmpty());
    Game game = *state.game;
    game.enter({at(9, 9)}, 2);
    state.game = std::make_shared<const Game>(game);
    REQUIRE(!store.save(state));
    CHECK(changedFiles(before, folder.path()) == QStringList{"game-backup.ini", "game.ini"});
}

TEST_CASE("The lock that a kill leaves behind is cleared", "[storage]")
{
    const QTemporaryDir folder;
    putFile(folder.filePath("game.ini.new.lock"), {});
    CHECK(!Store(folder.path()).save(busyState()));
    CHECK(!QFile::exists(folder.filePath("game.ini.new.lock")));
}

} // namespace nonet::test
