#include "platform/process/ending.h"

#include <QCoreApplication>
#include <QThreadPool>

#ifdef __MINGW32__
#include <qt_windows.h>

#include <cstdio>
#include <cstdlib>
#endif

namespace nonet {

int endProgram(int status)
{
    for (QThreadPool* pool : QCoreApplication::instance()->findChildren<QThreadPool*>(Qt::FindDirectChildrenOnly)) {
        pool->waitForDone();
    }
    QThreadPool::globalInstance()->waitForDone();
#ifdef __MINGW32__
    // A worker that Qt calls finished may still hold the lock of winpthreads' thread-local keys. The usual exit kills
    // it there, and then unloads libstdc++, which waits for that lock for ever. So nothing is unloaded.
    static const auto exitCode = static_cast<UINT>(status);
    std::atexit([] {
        std::fflush(nullptr);
        TerminateProcess(GetCurrentProcess(), exitCode);
    });
#endif
    return status;
}

} // namespace nonet
