#pragma once

#include <QJsonObject>
#include <QString>

namespace nonet {

// One value in a QSettings file, with its format version and a checksum: QSettings reads a truncated file without
// complaint.

/// Raised whenever an older program would misread what a newer one saves. A new optional key does not raise it.
inline constexpr int kFormatVersion = 2;

struct SealedFile {
    enum class Condition { Missing, Good, Damaged, Newer, Unreadable };

    Condition condition = Condition::Missing;
    int version = 0;
    QByteArray checksum;
    QByteArray payload;

    static SealedFile of(const QByteArray& payload);
    static SealedFile of(const QJsonObject& object);
    static SealedFile read(const QString& path);

    /// Empty if the payload is something else.
    QJsonObject json() const;
    /// The old file stays whole unless the new one is. False if that could not be done.
    bool write(const QString& path) const;
};

} // namespace nonet
