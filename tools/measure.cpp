// The parts of the benchmark that cannot be timed from outside: hints and saving.

#include "core/play/hint.h"
#include "core/storage/store.h"
#include "engine/engine.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <iostream>

namespace nonet {
namespace {

constexpr int kPuzzlesPerKind = 10;

template <typename Work>
double millisecondsOf(const Work& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void addHintTimes(const RatedPuzzle& rated, std::vector<double>& times)
{
    for (Game game(rated); !game.isSolved();) {
        std::optional<Hint> hint;
        times.push_back(millisecondsOf([&] { hint = findHint(game.situation(Uniqueness::Assumed)); }));
        game.apply(*hint->step());
    }
}

void measureHints(Variant variant, const char* name)
{
    double worst = 0;
    for (const Level level : kLevels) {
        std::vector<double> times;
        for (int index = 0; index < kPuzzlesPerKind; ++index) {
            addHintTimes(engine::generate({{variant, kClassicSize, level}}, Random::forItem(1, index))->rated, times);
        }
        std::ranges::sort(times);
        worst = std::max(worst, times[times.size() * 99 / 100]);
    }
    std::cout << "hint, " << name << ", 99th percentile of the slowest level: " << worst << " ms\n";
}

void measureSaving()
{
    Game game(engine::generate({}, Random(1))->rated);
    const CellSet open = game.puzzle().geometry().allCells() - game.digits().filledCells();
    for (Random random(1); game.history().cursor() < 10'000;) {
        game.toggleNote({random.pick(open)}, 1 + random.below(kClassicSize), NoteKind::Corner);
    }
    SavedState state;
    state.statistics.results.resize(1000, {{}, 300'000});
    const QTemporaryDir folder;
    Store store(folder.path());
    store.save(state);
    std::cout << "save with 1,000 results and 10,000 moves: "
              << millisecondsOf([&] { state.game = std::make_shared<const Game>(game); }) << " ms on the main thread, "
              << millisecondsOf([&] { store.save(state); }) << " ms on the worker; load "
              << millisecondsOf([&] { Store(folder.path()).load(); }) << " ms\n";
}

} // namespace
} // namespace nonet

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    std::cout.precision(3);
    nonet::measureHints(nonet::Variant::Classic, "classic");
    nonet::measureHints(nonet::Variant::Jigsaw, "jigsaw");
    nonet::measureHints(nonet::Variant::Killer, "killer");
    nonet::measureSaving();
}
