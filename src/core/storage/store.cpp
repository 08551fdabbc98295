#include "core/storage/store.h"

#include "core/formats/format_error.h"

#include <QCryptographicHash>
#include <QSettings>

#include <filesystem>

namespace nonet {
namespace {

enum class Condition { Missing, Good, Damaged, Newer, Unreadable };

struct StateFile {
    Condition condition = Condition::Damaged;
    SavedState state;
    QByteArray checksum;
};

QByteArray checksumOf(const QByteArray& payload)
{
    constexpr int kLength = 32;
    return QCryptographicHash::hash(payload, QCryptographicHash::Sha256).toHex().left(kLength);
}

/// One value holds it all, because QSettings reads a truncated file without complaint.
QString sealed(const QByteArray& payload)
{
    const QByteArray version = QByteArray::number(kFormatVersion);
    return QString::fromLatin1(version + ':' + checksumOf(version + payload) + ':' + payload);
}

struct Unsealed {
    int version = 0;
    QByteArray checksum;
    QByteArray payload;
};

std::optional<Unsealed> unsealedFrom(const QString& path)
{
    const QByteArrayList parts = QSettings(path, QSettings::IniFormat).value("data").toString().toLatin1().split(':');
    if (parts.size() != 3 || parts[1] != checksumOf(parts[0] + parts[2])) {
        return std::nullopt;
    }
    return Unsealed{parts[0].toInt(), parts[1], parts[2]};
}

StateFile readStateFile(const QString& path)
{
    QFile file(path);
    if (!file.exists()) {
        return {Condition::Missing};
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return {Condition::Unreadable};
    }
    const std::optional<Unsealed> value = unsealedFrom(path);
    if (!value || value->version > kFormatVersion) {
        return {value ? Condition::Newer : Condition::Damaged};
    }
    try {
        return {Condition::Good, decodeState(qUncompress(QByteArray::fromBase64(value->payload))), value->checksum};
    } catch (const FormatError&) {
        return {Condition::Damaged};
    }
}

QString draftOf(const QString& path)
{
    return path + ".new";
}

/// On a full disk Qt 6.4 reports success and leaves a truncated file. So a draft is written and read back, and only
/// then takes the place of the old file.
bool replaceWith(const QString& path, const QString& value)
{
    QFile draft(draftOf(path));
    draft.remove();
    QSettings(draft.fileName(), QSettings::IniFormat).setValue("data", value);
    const bool whole = draft.open(QIODevice::ReadOnly) && draft.readAll().contains(value.toLatin1());
    draft.close();
    std::error_code error;
    if (whole && (!QFile::exists(path) || QFileInfo(path).isWritable())) {
        std::filesystem::rename(draft.fileName().toStdU16String(), path.toStdU16String(), error);
        return !error;
    }
    draft.remove();
    return false;
}

std::optional<QString> writeValue(const QString& path, const QString& value)
{
    if (replaceWith(path, value)) {
        return std::nullopt;
    }
    return fill(Tr::tr("Your game cannot be saved: %1 is read-only, or its disk is full. You can play on, and Nonet "
                       "keeps trying."),
                QDir::toNativeSeparators(path));
}

/// Returns the new name.
std::optional<QString> setAside(const QString& path)
{
    QString name;
    for (int number = 1; name.isEmpty() || QFile::exists(name); ++number) {
        name = path + ".damaged-" + QString::number(number);
    }
    return QFile::rename(path, name) ? std::optional(name) : std::nullopt;
}

} // namespace

Store::Loaded Store::load()
{
    // A kill can leave QSettings' lock behind, and the next write would wait half a minute for it.
    for (const QString& path : {statePath(), backupPath(), clockPath()}) {
        QFile::remove(draftOf(path) + ".lock");
    }
    Loaded loaded;
    std::optional<QString> asideAs;
    for (const QString& path : {statePath(), backupPath()}) {
        StateFile file = readStateFile(path);
        if (file.condition == Condition::Damaged) {
            const std::optional<QString> name = setAside(path);
            asideAs = asideAs ? asideAs : name;
            file.condition = name ? Condition::Damaged : Condition::Unreadable;
        }
        if (file.condition == Condition::Good && checksum_.isEmpty()) {
            loaded.state = std::move(file.state);
            checksum_ = file.checksum;
        } else if (!frozen_ && (file.condition == Condition::Newer || file.condition == Condition::Unreadable)) {
            frozen_ = true;
            loaded.warning =
                fill(file.condition == Condition::Newer
                         ? Tr::tr("%1 was saved by a newer version of Nonet, and is left untouched. You can play, but "
                                  "nothing will be saved.")
                         : Tr::tr("%1 cannot be read, and is left untouched. You can play, but nothing will be saved."),
                     QDir::toNativeSeparators(path));
        }
    }
    if (asideAs && !frozen_) {
        loaded.warning = fill(
            checksum_.isEmpty()
                ? Tr::tr("Your saved games were damaged, and there was no good copy. The damaged file is kept as %1.")
                : Tr::tr("A saved file was damaged, so the last good copy is used. The damaged file is kept as %1."),
            QDir::toNativeSeparators(*asideAs));
    }
    advanceClock(loaded.state);

    return loaded;
}

Store::Loaded Store::borrow()
{
    frozen_ = true;
    return {
        readStateFile(statePath()).state,
        Tr::tr("Another Nonet is using your saved games, but does not answer. You can play here, but nothing will be "
               "saved. End the other one, and start again.")};
}

std::optional<QString> Store::save(const SavedState& state)
{
    if (frozen_) {
        return std::nullopt;
    }
    const QString value = sealed(qCompress(encoder_.encode(state), 1).toBase64(QByteArray::OmitTrailingEquals));
    if (auto failure = writeValue(statePath(), value)) {
        return failure;
    }
    checksum_ = value.section(':', 1, 1).toLatin1();
    return writeValue(backupPath(), value);
}

std::optional<QString> Store::saveClock(qint64 milliseconds)
{
    return frozen_ ? std::nullopt : writeValue(clockPath(), sealed(checksum_ + '/' + QByteArray::number(milliseconds)));
}

void Store::advanceClock(SavedState& state) const
{
    const std::optional<Unsealed> clock = unsealedFrom(clockPath());
    if (clock && clock->payload.startsWith(checksum_ + '/')) {
        state.clock = std::max(state.clock, clock->payload.mid(checksum_.size() + 1).toLongLong());
    }
    if (state.game && state.clock > state.game->performance().milliseconds) {
        Game game = *state.game;
        game.addTime(state.clock - game.performance().milliseconds);
        state.game = std::make_shared<const Game>(std::move(game));
    }
}

} // namespace nonet
