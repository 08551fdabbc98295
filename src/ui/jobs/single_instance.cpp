#include "ui/jobs/single_instance.h"

#include <QSaveFile>
#include <QTimer>
#include <QUuid>

namespace nonet {

SingleInstance::SingleInstance(const QString& folder)
    : inbox_(QDir(folder).filePath("inbox")), lock_(QDir(folder).filePath("instance.lock"))
{
    constexpr int kMomentMs = 200;
    inbox_.mkpath(".");
    // Never stale by age: only the death of its owner frees the lock.
    lock_.setStaleLockTime(0);
    first_ = lock_.tryLock() || lock_.error() != QLockFile::LockFailedError;
    // A kill between creating the lock and writing to it leaves one that names no owner.
    if (!first_ && !lock_.tryLock(kMomentMs) && !lock_.getLockInfo(nullptr, nullptr, nullptr)) {
        lock_.removeStaleLockFile();
        lock_.tryLock();
    }
    // In a read-only folder no other program can be saving either.
    first_ = first_ || lock_.isLocked() || !QFileInfo(folder).isWritable();
    if (first_ && inbox_.exists()) {
        watcher_.addPath(inbox_.path());
        connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &SingleInstance::collect);
        QTimer::singleShot(0, this, &SingleInstance::collect);
    }
}

bool SingleInstance::handOver(const QString& argument)
{
    QSaveFile file(inbox_.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".launch"));
    const QFileInfo named(argument);
    // The running program has another working folder.
    const QString absolute = !argument.isEmpty() && named.exists() ? named.absoluteFilePath() : argument;
    return file.open(QIODevice::WriteOnly) && file.write(absolute.toUtf8()) >= 0 && file.commit();
}

void SingleInstance::collect()
{
    for (const QString& name : inbox_.entryList({"*.launch"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        QFile file(inbox_.filePath(name));
        const QString argument = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        if (file.remove()) {
            emit launched(argument);
        }
    }
}

} // namespace nonet
