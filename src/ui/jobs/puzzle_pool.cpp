#include "ui/jobs/puzzle_pool.h"

#include "engine/engine.h"

#include <QRandomGenerator>

namespace nonet {
namespace {

auto generating(const Request& request)
{
    return
        [request, random = freshRandom()](const Cancel& cancel) { return engine::generate(request, random, cancel); };
}

} // namespace

Random freshRandom()
{
    return Random(QRandomGenerator::global()->generate64());
}

PuzzlePool::PuzzlePool(Profile& profile) : profile_(profile), style_(profile.settings().requestOf({}))
{
    // The first window comes first.
    constexpr int kStartDelayMs = 250;
    connect(&profile, &Profile::settingsChanged, this, &PuzzlePool::refill);
    QTimer::singleShot(kStartDelayMs, this, &PuzzlePool::refill);
}

void PuzzlePool::request(const Kind& kind, const std::function<void(const Generated&)>& ready)
{
    std::vector<RatedPuzzle>& stock = profile_.pool()[kind];
    awaited_.cancel();
    missed_.erase(kind);
    if (stock.empty()) {
        awaited_.start(generating(profile_.settings().requestOf(kind)), [ready](const std::optional<Generated>& made) {
            if (made) {
                ready(*made);
            }
        });
    } else {
        const Generated taken{stock.front(), true};
        stock.erase(stock.begin());
        ready(taken);
    }
    refill();
}

void PuzzlePool::refill()
{
    Pool& pool = profile_.pool();
    if (const Request style = profile_.settings().requestOf({});
        style.symmetric != style_.symmetric || style.maxCage != style_.maxCage) {
        style_ = style;
        refilling_.cancel();
        pool.clear();
    }
    std::optional<Kind> scarcest;
    std::size_t fewest = kPuzzlesPerKind;
    for (const Level level : kLevels) {
        const Kind kind{profile_.settings().lastKind.variants, profile_.settings().lastKind.size, level};
        if (const std::size_t stock = pool.contains(kind) ? pool.at(kind).size() : 0;
            isOffered(kind) && !missed_.contains(kind) && stock < fewest) {
            scarcest = kind;
            fewest = stock;
        }
    }
    if (!scarcest || refilling_.isRunning()) {
        return;
    }
    refilling_.start(generating(profile_.settings().requestOf(*scarcest)),
                     [this, kind = *scarcest](const std::optional<Generated>& made) {
                         if (made && made->asRequested) {
                             profile_.pool()[kind].push_back(made->rated);
                         } else {
                             missed_.insert(kind);
                         }
                         refill();
                     });
}

} // namespace nonet
