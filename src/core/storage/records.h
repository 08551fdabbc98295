#pragma once

#include "core/storage/sealed_file.h"

#include <QDir>
#include <QSet>

#include <functional>
#include <limits>
#include <mutex>
#include <optional>
#include <vector>

namespace nonet {

/// A folder of JSON objects by name, each in a file of its own with a copy for the day that file is damaged. What goes
/// wrong with one concerns no other, unless they stand in the line.
///
/// Changes count at once for whoever reads, and reach the disk with flush(). Only one thread may flush, but any may do
/// the rest meanwhile.
class Records {
public:
    /// Stands for all the changes that were made before it was taken.
    using Moment = qint64;
    static constexpr Moment kAlways = std::numeric_limits<Moment>::max();
    /// Throws FormatError for content that is of no use.
    using Use = std::function<void(const SealedFile&)>;

    /// The line names the records and subfolders that must be written in this order, because each may take over what
    /// the next one held. Removals stand at its end.
    Records(const QString& folder, QStringList line) : folder_(QDir(folder).absolutePath()), line_(std::move(line)) {}

    QString pathOf(const QString& name) const { return folder_ + '/' + name + ".ini"; }
    QString backupPathOf(const QString& name) const { return pathOf(name + kBackup); }

    /// Offers the record, and then its copy, until one is of use; a damaged one is set aside and made anew from the
    /// other. A file that is newer or cannot be opened is left alone from then on.
    void read(const QString& name, const Use& use);
    /// The records within a subfolder, however deep, in no order.
    QStringList namesIn(const QString& subfolder) const;
    bool isLeftAlone(const QString& name) const;

    void put(const QString& name, const SealedFile& content);
    void remove(const QString& name);
    Moment now() const;
    bool isPending(const QString& name) const;
    /// Writes what was put, and removes what was removed before the moment. A failure within the line holds up the rest
    /// of the line. Returns the path of the first failure.
    std::optional<QString> flush(Moment moment = kAlways);

    /// From now on, no file is touched.
    void freeze();
    bool isFrozen() const;
    /// What the player must be told about the files that were read since the last call.
    QStringList takeWarnings();

private:
    static constexpr auto kBackup = "-backup";

    struct Change {
        QString name;
        std::optional<SealedFile> content; ///< Nothing for a removal.
        Moment moment = 0;
    };

    void add(const QString& name, std::optional<SealedFile> content);
    /// Returns the new name.
    static std::optional<QString> setAside(const QString& path);
    void leaveAlone(const QString& name, const QString& path, SealedFile::Condition condition);
    /// A number past the removals for what does not stand in the line.
    qsizetype placeInLine(const Change& change) const;
    std::optional<QString> carryOut(const Change& change) const;

    QString folder_;
    QStringList line_;
    mutable std::recursive_mutex guard_;
    std::vector<Change> changes_;
    Moment now_ = 0;
    QSet<QString> leftAlone_;
    QStringList warnings_;
    bool frozen_ = false;
};

} // namespace nonet
