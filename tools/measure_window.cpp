// The parts of the benchmark that need the real window: from a key to its frame, and opening a large library. It wants
// a display of at least 2560x1440.

#include "core/formats/own_links.h"
#include "engine/engine.h"
#include "platform/process/ending.h"
#include "ui/home/shelf_view.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

#include <iostream>

namespace nonet {
namespace {

constexpr QSize kScreen(2560, 1440);
constexpr int kKeptGames = 5000;
// For animations and jobs to end between two measurements.
constexpr int kPauseMs = 150;

/// Tells when a widget of some type has been painted with something to show.
class PaintWatch : public QObject {
public:
    explicit PaintWatch(std::function<bool(const QObject&)> counts) : counts_(std::move(counts))
    {
        qApp->installEventFilter(this);
    }

    /// From the key until the display server has taken the frame.
    double millisecondsAfter(QWidget& window, QKeyCombination key)
    {
        hasPainted_ = false;
        QElapsedTimer timer;
        timer.start();
        QTest::keyPress(window.windowHandle(), key.key(), key.keyboardModifiers());
        while (!hasPainted_) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        // A question to the server, which answers it after the frame.
        QCursor::pos();
        const double milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6;
        QTest::keyRelease(window.windowHandle(), key.key(), key.keyboardModifiers());
        return milliseconds;
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        hasPainted_ = hasPainted_ || (event->type() == QEvent::Paint && counts_(*watched));
        return false;
    }

private:
    std::function<bool(const QObject&)> counts_;
    bool hasPainted_ = false;
};

void report(const char* what, std::vector<double> times)
{
    std::ranges::sort(times);
    std::cout << what << ": median " << times[times.size() / 2] << " ms, slowest " << times.back() << " ms\n";
}

bool open(MainWindow& window)
{
    window.setWindowFlag(Qt::FramelessWindowHint);
    window.setGeometry({{}, kScreen});
    window.show();
    return QTest::qWaitForWindowActive(&window) && window.size() == kScreen;
}

bool measureKeys(const char* name, const Kind& kind)
{
    constexpr int kRounds = 21;
    const QTemporaryDir folder;
    Profile profile(folder.path());
    MainWindow window(profile, "en");
    if (!open(window)) {
        return false;
    }
    window.receive(toLink(engine::generate({kind}, Random(1))->rated.puzzle));
    BoardWidget& board = window.workspace().board();
    if (!QTest::qWaitFor([&] { return window.workspace().navigator().isPlaying(); })) {
        return false;
    }
    QTest::keyClick(window.windowHandle(), Qt::Key_F, Qt::ControlModifier);
    QTest::qWait(10 * kPauseMs);
    PaintWatch watch([&](const QObject& painted) { return &painted == &board; });
    std::array<std::vector<double>, 3> times;
    const auto press = [&](std::vector<double>& own, QKeyCombination key) {
        own.push_back(watch.millisecondsAfter(window, key));
        QTest::qWait(kPauseMs);
    };
    const Game& game = window.workspace().controller().game();
    for (int round = 0; round < kRounds; ++round) {
        const bool endsARow = round % (kClassicSize - 1) == kClassicSize - 2;
        press(times[0], endsARow ? Qt::Key_Down : Qt::Key_Right);
        if (const Cell cell = board.scene().cursor.value_or(0); !game.puzzle().isGiven(cell)) {
            press(times[1], static_cast<Qt::Key>(Qt::Key_0 + game.rated().solution[cell]));
            press(times[2], Qt::ControlModifier | Qt::Key_Z);
        }
    }
    std::cout << name << " with all notes, from key to frame\n";
    report("  moving", times[0]);
    report("  entering a digit", times[1]);
    report("  undoing it", times[2]);
    return true;
}

bool measureLibrary()
{
    constexpr int kRounds = 7;
    const QTemporaryDir folder;
    {
        Store store(folder.path());
        for (int index = 0; index < kKeptGames; ++index) {
            store.keep(Game(engine::generate({{.level = Level::Easy}}, Random(index))->rated));
        }
        store.save({});
    }
    std::vector<double> times;
    for (int round = 0; round < kRounds; ++round) {
        Profile profile(folder.path());
        MainWindow window(profile, "en");
        if (!open(window)) {
            return false;
        }
        QTest::qWait(4 * kPauseMs);
        PaintWatch watch([](const QObject& painted) {
            const auto* shelf = dynamic_cast<const ShelfView*>(painted.parent());
            return shelf != nullptr && shelf->viewport() == &painted && shelf->model()->rowCount() >= kKeptGames;
        });
        times.push_back(watch.millisecondsAfter(window, Qt::ControlModifier | Qt::Key_R));
    }
    report("opening a library of 5,000 games", times);
    return true;
}

} // namespace
} // namespace nonet

int main(int argc, char** argv)
{
    using namespace nonet;
    const QApplication application(argc, argv);
    std::cout.precision(3);
    const bool isMeasured = measureKeys("A Samurai", {Variant::Samurai, kClassicSize, Level::Medium}) &&
                            measureKeys("A killer", {Variant::Killer, kClassicSize, Level::Medium}) && measureLibrary();
    if (!isMeasured) {
        std::cerr << "The window did not open at its full size.\n";
    }
    return endProgram(isMeasured ? 0 : 1);
}
