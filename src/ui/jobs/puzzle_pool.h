#pragma once

#include "generator/generator.h"
#include "ui/jobs/profile.h"

#include <set>

namespace nonet {

/// Keeps a few puzzles of each level ready for the chosen variant and size, so that a new game starts at once.
class PuzzlePool : public QObject {
public:
    static constexpr std::size_t kPuzzlesPerKind = 3;

    explicit PuzzlePool(Profile& profile);

    /// Calls back at once if a puzzle is ready, else when a job has made one.
    void request(const Kind& kind, const std::function<void(const Generated&)>& ready);
    bool isWaiting() const { return awaited_.isRunning(); }
    void cancelRequest() { awaited_.cancel(); }

private:
    void refill();

    Profile& profile_;
    Request style_; ///< What the puzzles in stock were made with.

    std::set<Kind> missed_; ///< Left until the next request, or they could keep a core busy for ever.
    JobSlot awaited_;
    JobSlot refilling_{backgroundPool()};
};

/// A generator with a seed from the system.
Random freshRandom();

} // namespace nonet
