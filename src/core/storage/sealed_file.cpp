#include "core/storage/sealed_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QSettings>

#include <filesystem>

namespace nonet {
namespace {

QByteArray checksumOf(int version, const QByteArray& payload)
{
    constexpr int kLength = 32;
    return QCryptographicHash::hash(QByteArray::number(version) + payload, QCryptographicHash::Sha256)
        .toHex()
        .left(kLength);
}

} // namespace

SealedFile SealedFile::of(const QByteArray& payload)
{
    return {Condition::Good, kFormatVersion, checksumOf(kFormatVersion, payload), payload};
}

SealedFile SealedFile::of(const QJsonObject& object)
{
    return of(
        qCompress(QJsonDocument(object).toJson(QJsonDocument::Compact), 1).toBase64(QByteArray::OmitTrailingEquals));
}

SealedFile SealedFile::read(const QString& path)
{
    QFile file(path);
    if (!file.exists()) {
        return {Condition::Missing};
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return {Condition::Unreadable};
    }
    const QByteArrayList parts = QSettings(path, QSettings::IniFormat).value("data").toString().toLatin1().split(':');
    const int version = parts.first().toInt();
    if (parts.size() != 3 || parts[1] != checksumOf(version, parts[2])) {
        return {Condition::Damaged};
    }
    return {version > kFormatVersion ? Condition::Newer : Condition::Good, version, parts[1], parts[2]};
}

QJsonObject SealedFile::json() const
{
    return QJsonDocument::fromJson(qUncompress(QByteArray::fromBase64(payload))).object();
}

// On a full disk Qt 6.4 reports success and leaves a truncated file. So the new file is written beside the old one and
// read back, and only then takes its place.
bool SealedFile::write(const QString& path) const
{
    const QByteArray value = QByteArray::number(version) + ':' + checksum + ':' + payload;
    QFile fresh(path + ".new");
    fresh.remove();
    // A kill can leave QSettings' lock behind, and it would wait half a minute for that.
    QFile::remove(fresh.fileName() + ".lock");
    QSettings(fresh.fileName(), QSettings::IniFormat).setValue("data", QString::fromLatin1(value));
    const bool whole = fresh.open(QIODevice::ReadOnly) && fresh.readAll().contains(value);
    fresh.close();
    if (whole && (!QFile::exists(path) || QFileInfo(path).isWritable())) {
        std::error_code error;
        std::filesystem::rename(fresh.fileName().toStdU16String(), path.toStdU16String(), error);
        return !error;
    }
    fresh.remove();
    return false;
}

} // namespace nonet
