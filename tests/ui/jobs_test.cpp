#include "platform/desktop/single_instance.h"
#include "support/files.h"
#include "support/puzzles.h"
#include "ui/jobs/derived.h"
#include "ui/jobs/puzzle_pool.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

namespace nonet::test {
namespace {

int spinUntilCancelled(const Cancel& cancel)
{
    while (!cancel.requested()) {
        QThread::msleep(1);
    }
    return -1;
}

} // namespace

TEST_CASE("The latest job wins, and the others are cancelled", "[jobs]")
{
    std::vector<int> results;
    const auto keep = [&](int result) { results.push_back(result); };
    {
        JobSlot abandoned;
        abandoned.start(spinUntilCancelled, keep);
    }
    JobSlot slot;
    slot.start(spinUntilCancelled, keep);
    slot.start([](const Cancel&) { return 1; }, keep);
    foregroundPool().waitForDone();
    slot.start([](const Cancel&) { return 2; }, keep);
    REQUIRE(QTest::qWaitFor([&] { return !slot.isRunning(); }));
    CHECK(results == std::vector{2});
}

TEST_CASE("The pool fills up in the background, and then answers at once", "[jobs]")
{
    const QTemporaryDir folder;
    const Kind kind{Variant::Jigsaw, 4};
    {
        Profile profile(folder.path());
        PuzzlePool pool(profile);
        profile.changeSettings([&](Settings& settings) { settings.lastKind = kind; });
        REQUIRE(QTest::qWaitFor([&] { return profile.pool()[kind].size() == PuzzlePool::kPuzzlesPerKind; }, 60'000));
    }
    Profile profile(folder.path());
    PuzzlePool pool(profile);
    int answers = 0;
    pool.request(kind, [&](const Generated& made) { answers += made.rated.kind() == kind ? 1 : 0; });
    CHECK(answers == 1);
    pool.request({Variant::Killer, 9, Level::Extreme}, [&](const Generated&) { ++answers; });
    CHECK(pool.isWaiting());
    pool.cancelRequest();
    foregroundPool().waitForDone();
    QCoreApplication::processEvents();
    CHECK(answers == 1);
}

TEST_CASE("A failing save is reported once, and withdrawn when saving works again", "[jobs]")
{
    const QTemporaryDir folder;
    putFile(folder.filePath("data"), "in the way");
    Profile profile(folder.filePath("data"));
    QSignalSpy failures(&profile, &Profile::saveProblemChanged);
    profile.edit().entering = true;
    CHECK(failures.wait());
    profile.setClock(1);
    CHECK(!failures.wait(200));
    QFile::remove(folder.filePath("data"));
    CHECK(failures.wait(20'000));
    CHECK(profile.saveProblem().isEmpty());
}

TEST_CASE("What is derived goes with its input, whether it is ready or not", "[jobs]")
{
    int input = 1;
    int readied = 0;
    Derived<int, int> doubled([&] { return input; });
    const auto request = [&] { doubled.request([](int from, const Cancel&) { return 2 * from; }, [&] { ++readied; }); };
    request();
    REQUIRE(QTest::qWaitFor([&] { return readied == 1; }));
    CHECK(*doubled.get() == 2);
    input = 2;
    CHECK(doubled.get() == nullptr);
    request();
    input = 3;
    foregroundPool().waitForDone();
    QCoreApplication::processEvents();
    CHECK(doubled.get() == nullptr);
    CHECK(readied == 1);
}

TEST_CASE("A second launch hands its puzzle to the first, whatever lock the folder holds", "[jobs]")
{
    using Role = SingleInstance::Role;
    const QTemporaryDir folder;
    putFile(folder.filePath("instance.lock"), "4242\nnonet\nanother-machine\n");
    SingleInstance first;
    QSignalSpy launches(&first, &SingleInstance::launched);
    REQUIRE(first.claim(folder.path(), {}) == Role::First);

    QFuture<Role> second =
        QtConcurrent::run([path = folder.path() + "/."] { return SingleInstance().claim(path, kEasyLine, 60'000); });
    REQUIRE(launches.wait(60'000));
    CHECK(launches.first().first().toString() == kEasyLine);
    CHECK(second.result() == Role::HandedOver);

    const QTemporaryDir other;
    CHECK(SingleInstance().claim(other.path(), {}) == Role::First);
    CHECK(SingleInstance().claim(other.path(), {}) == Role::First);
}

TEST_CASE("A launch that gets no answer starts, and its puzzle does not arrive late", "[jobs]")
{
    const QTemporaryDir folder;
    SingleInstance hanging;
    QSignalSpy launches(&hanging, &SingleInstance::launched);
    hanging.claim(folder.path(), {});
    CHECK(SingleInstance().claim(folder.path(), kEasyLine, 100) == SingleInstance::Role::Unanswered);
    CHECK(!launches.wait(100));
}

} // namespace nonet::test
