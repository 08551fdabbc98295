#pragma once

#include <QLocalServer>
#include <QLockFile>

#include <optional>

namespace nonet {

/// Two programs on one data folder would overwrite each other's games. So a later launch hands its argument to the
/// one that is running, and ends.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    enum class Role {
        First,
        HandedOver,
        Unanswered, ///< Another program has the folder, but hangs.
    };

    static constexpr int kPatienceMs = 5000;

    /// An empty argument only brings the running window forward.
    Role claim(const QString& folder, const QString& argument, int patienceMs = kPatienceMs);

signals:
    void launched(const QString& argument);

private:
    bool takeFolder(const QString& folder);
    void acceptLaunches();

    std::optional<QLockFile> lock_; ///< Released last, so that its next owner finds the socket gone.
    QLocalServer server_;
};

} // namespace nonet
