#include "ui/jobs/job_slot.h"

#include <QCoreApplication>
#include <QPointer>

namespace nonet {

QThreadPool& foregroundPool()
{
    // A cancelled job needs a moment to notice, and must not hold up its successor meanwhile.
    constexpr int kFewestThreads = 4;
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(std::max(pool.maxThreadCount(), kFewestThreads));
    return pool;
}

QThreadPool& backgroundPool()
{
    static QPointer<QThreadPool> pool;
    if (pool == nullptr) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(1);
        pool->setThreadPriority(QThread::LowPriority);
    }
    return *pool;
}

void JobSlot::cancel()
{
    if (watcher_) {
        watcher_->disconnect();
        watcher_->cancel();
        watcher_.reset();
    }
}

void JobSlot::run(std::function<void(const Cancel&)> work, std::function<void()> done)
{
    watcher_ = std::make_unique<QFutureWatcher<void>>();
    QObject::connect(watcher_.get(), &QFutureWatcherBase::finished, watcher_.get(), [this, done = std::move(done)] {
        // The slot is free before done() runs, which may start the next job or destroy the slot's owner.
        watcher_.release()->deleteLater();
        done();
    });
    watcher_->setFuture(QtConcurrent::run(&pool_, [work = std::move(work)](QPromise<void>& promise) {
        try {
            work(Cancel([&] { return promise.isCanceled(); }));
        } catch (const std::exception& error) {
            // QtConcurrent would pass this off as a cancel.
            qCritical("A job failed: %s", error.what());
        }
    }));
}

} // namespace nonet
