#pragma once

#include "core/model/cancel.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <memory>

namespace nonet {

/// The threads for work that the player waits for.
QThreadPool& foregroundPool();
/// One thread of low priority for work in advance, so that it never delays a hint.
QThreadPool& backgroundPool();

/// Runs one kind of job off the main thread. The latest request wins: an earlier one is cancelled, and its result
/// dropped.
class JobSlot {
public:
    explicit JobSlot(QThreadPool& pool = foregroundPool()) : pool_(pool) {}
    ~JobSlot() { cancel(); }
    Q_DISABLE_COPY_MOVE(JobSlot)

    /// work(cancel) runs on a worker and must own its inputs; done(result) runs on this thread.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        using Outcome = decltype(work(Cancel()));
        cancel();
        // The result travels beside the future, so that there is one kind of watcher for all jobs.
        auto result = std::make_shared<std::optional<Outcome>>();
        run([result, work = std::move(work)](const Cancel& stop) { result->emplace(work(stop)); },
            [result, done = std::move(done)] {
                if (result->has_value()) {
                    done(std::move(**result));
                }
            });
    }

    void cancel();
    bool isRunning() const { return watcher_ != nullptr; }

private:
    void run(std::function<void(const Cancel&)> work, std::function<void()> done);

    QThreadPool& pool_;
    std::unique_ptr<QFutureWatcher<void>> watcher_;
};

} // namespace nonet
