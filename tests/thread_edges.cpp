// ThreadSanitizer cannot see the locks inside a Qt that was built without it. The linker routes the calls with which
// work is handed to a thread, and handed back, through here, so that it learns of those two orderings and no others.

#include <QFutureInterfaceBase>
#include <QThreadPool>

void release(void* token) asm("__tsan_release");
void acquire(void* token) asm("__tsan_acquire");

void realStart(QThreadPool* pool, QRunnable* task, int priority) asm("__real__ZN11QThreadPool5startEP9QRunnablei");
void start(QThreadPool* pool, QRunnable* task, int priority) asm("__wrap__ZN11QThreadPool5startEP9QRunnablei");
void realFinish(QFutureInterfaceBase* future) asm("__real__ZN20QFutureInterfaceBase14reportFinishedEv");
void finish(QFutureInterfaceBase* future) asm("__wrap__ZN20QFutureInterfaceBase14reportFinishedEv");
bool realWait(QThreadPool* pool, int milliseconds) asm("__real__ZN11QThreadPool11waitForDoneEi");
bool wait(QThreadPool* pool, int milliseconds) asm("__wrap__ZN11QThreadPool11waitForDoneEi");
void realDeleteLater(QObject* watcher) asm("__real__ZN7QObject11deleteLaterEv");
void deleteLater(QObject* watcher) asm("__wrap__ZN7QObject11deleteLaterEv");

namespace {

char handedBack = 0;

/// Takes up a task on the worker.
class HandedTask : public QRunnable {
public:
    explicit HandedTask(QRunnable* task) : task_(task) {}

    // What this reads was written before the ordering that it is about to report.
    __attribute__((no_sanitize("thread"))) void run() override
    {
        acquire(this);
        task_->run();
        delete task_;
        release(&handedBack);
    }

private:
    QRunnable* task_;
};

} // namespace

void start(QThreadPool* pool, QRunnable* task, int priority)
{
    auto* handed = new HandedTask(task);
    release(handed);
    realStart(pool, handed, priority);
}

void finish(QFutureInterfaceBase* future)
{
    release(&handedBack);
    realFinish(future);
}

bool wait(QThreadPool* pool, int milliseconds)
{
    const bool done = realWait(pool, milliseconds);
    acquire(&handedBack);
    return done;
}

// The first thing that a job slot does on hearing that its job has finished.
void deleteLater(QObject* watcher)
{
    acquire(&handedBack);
    realDeleteLater(watcher);
}
