#include "platform/desktop/single_instance.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocalSocket>
#include <QThread>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace nonet {
namespace {

// A Wayland compositor raises a window only for the token that it gave to the launch. Qt looks for it here.
constexpr auto kActivationToken = "XDG_ACTIVATION_TOKEN";
constexpr QDataStream::Version kStreamVersion = QDataStream::Qt_6_0;

QString serverNameOf(const QString& folder)
{
    constexpr int kLength = 20;
    QDir().mkpath(folder);
    const QFileInfo place(folder);
    const QString path = place.exists() ? place.canonicalFilePath() : place.absoluteFilePath();
    return "nonet-" + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256).toHex().left(kLength);
}

/// True once the running program has confirmed it.
bool handOver(QLocalSocket& socket, const QString& argument, const QDeadlineTimer& deadline)
{
#ifdef Q_OS_WIN
    // Only the program that the user has just started may give the foreground away.
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    const QFileInfo named(argument);
    QDataStream stream(&socket);
    stream.setVersion(kStreamVersion);
    // The running program has another working folder.
    stream << (!argument.isEmpty() && named.exists() ? named.absoluteFilePath() : argument)
           << qgetenv(kActivationToken);
    socket.flush();
    return socket.bytesAvailable() > 0 || socket.waitForReadyRead(static_cast<int>(deadline.remainingTime()));
}

} // namespace

SingleInstance::Role SingleInstance::claim(const QString& folder, const QString& argument, int patienceMs)
{
    const QString name = serverNameOf(folder);
    const QDeadlineTimer deadline(patienceMs);
    // The owner may be just starting and not listen yet, or just ending.
    constexpr int kRetryMs = 20;
    for (; !takeFolder(folder); QThread::msleep(kRetryMs)) {
        QLocalSocket socket;
        socket.connectToServer(name);
        if (socket.waitForConnected(static_cast<int>(deadline.remainingTime())) &&
            handOver(socket, argument, deadline)) {
            return Role::HandedOver;
        }
        if (deadline.hasExpired()) {
            return Role::Unanswered;
        }
    }
    QLocalServer::removeServer(name);
    server_.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&server_, &QLocalServer::newConnection, this, &SingleInstance::acceptLaunches);
    // Without a socket the folder is still safe: later launches go unanswered.
    server_.listen(name);
    return Role::First;
}

bool SingleInstance::takeFolder(const QString& folder)
{
    const QString path = QDir(folder).filePath("instance.lock");
    lock_.emplace(path);
    lock_->setStaleLockTime(0);
    // Where no lock can be made, no other program can be saving either.
    if (lock_->tryLock() || lock_->error() != QLockFile::LockFailedError || !QFileInfo(folder).isWritable()) {
        return true;
    }
    // Whoever the file names, it counts only while the system holds it for a running program; else this removes it.
    if (!lock_->removeStaleLockFile() && !QFileInfo(path).isWritable()) {
        QFile::remove(path);
    }
    return lock_->tryLock();
}

void SingleInstance::acceptLaunches()
{
    while (QLocalSocket* socket = server_.nextPendingConnection()) {
        const auto read = [this, socket] {
            QDataStream stream(socket);
            stream.setVersion(kStreamVersion);
            QString argument;
            QByteArray token;
            stream.startTransaction();
            stream >> argument >> token;
            // A launch that has given up waiting shows its puzzle itself.
            if (stream.commitTransaction() && socket->putChar('\n')) {
                socket->flush();
                if (socket->state() == QLocalSocket::ConnectedState) {
                    if (!token.isEmpty()) {
                        qputenv(kActivationToken, token);
                    }
                    emit launched(argument);
                }
            }
        };
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, read);
        read();
    }
}

} // namespace nonet
