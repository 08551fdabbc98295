#include "platform/process/thread_pools.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace nonet {

void drainThreadPools()
{
    for (QThreadPool* pool : QCoreApplication::instance()->findChildren<QThreadPool*>(Qt::FindDirectChildrenOnly)) {
        pool->waitForDone();
    }
    QThreadPool::globalInstance()->waitForDone();
}

} // namespace nonet
