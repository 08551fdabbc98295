#pragma once

#include <QDir>
#include <QFileSystemWatcher>
#include <QLockFile>

namespace nonet {

/// Two programs on one data folder would overwrite each other's games. So a later launch leaves its argument in the
/// folder for the first one, and ends.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    explicit SingleInstance(const QString& folder);

    bool isFirst() const { return first_; }
    /// For a later launch. An empty argument only raises the window. False if it could not be left.
    bool handOver(const QString& argument);

signals:
    void launched(const QString& argument);

private:
    void collect();

    QDir inbox_;
    QLockFile lock_;
    QFileSystemWatcher watcher_;
    bool first_ = false;
};

} // namespace nonet
