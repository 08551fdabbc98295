#include "core/storage/records.h"

#include "core/formats/format_error.h"
#include "core/text/tr.h"

#include <QDirIterator>

namespace nonet {
namespace {

using Condition = SealedFile::Condition;

QString damageWarning(const QString& keptAs, bool hasGoodCopy)
{
    if (hasGoodCopy) {
        //: File %1.
        return fill(Tr::tr("A saved file was damaged, so the last good copy is used. The damaged file is kept as %1."),
                    keptAs);
    }
    //: File %1.
    return fill(Tr::tr("A saved file was damaged, and there was no good copy. The damaged file is kept as %1."),
                keptAs);
}

} // namespace

void Records::read(const QString& name, const Use& use)
{
    const std::scoped_lock lock(guard_);
    if (const auto change = std::ranges::find(changes_, name, &Change::name); change != changes_.end()) {
        if (change->content) {
            readIfPossible([&] { use(*change->content); });
        }
        return;
    }
    std::optional<SealedFile> good;
    bool isPaired = true;
    std::optional<QString> asideAs;
    for (const QString& path : {pathOf(name), backupPathOf(name)}) {
        const SealedFile file = SealedFile::read(path);
        if (file.condition == Condition::Good && (good || readIfPossible([&] { use(file); }))) {
            good = good.value_or(file);
            continue;
        }
        isPaired = false;
        if (file.condition == Condition::Newer || file.condition == Condition::Unreadable) {
            leaveAlone(name, path, file.condition);
        } else if (file.condition != Condition::Missing && !frozen_ && !isLeftAlone(name)) {
            const std::optional<QString> newName = setAside(path);
            asideAs = asideAs ? asideAs : newName;
            if (!newName) {
                leaveAlone(name, path, Condition::Unreadable);
            }
        }
    }
    // A record that seldom changes would otherwise stay without a copy for long.
    if (good && !isPaired && good->version == kFormatVersion) {
        put(name, *good);
    }
    if (asideAs) {
        warnings_ << damageWarning(QDir::toNativeSeparators(*asideAs), good.has_value());
    }
}

std::optional<QString> Records::setAside(const QString& path)
{
    QString name;
    for (int number = 1; name.isEmpty() || QFile::exists(name); ++number) {
        name = path + ".damaged-" + QString::number(number);
    }
    return QFile::rename(path, name) ? std::optional(name) : std::nullopt;
}

void Records::leaveAlone(const QString& name, const QString& path, Condition condition)
{
    if (!leftAlone_.contains(name)) {
        leftAlone_ << name;
        warnings_ << fill(
            condition == Condition::Newer
                ? /*: File %1. */ Tr::tr("%1 was saved by a newer version of Nonet, and is left untouched.")
                : /*: File %1. */ Tr::tr("%1 cannot be read, and is left untouched."),
            QDir::toNativeSeparators(path));
    }
}

bool Records::isLeftAlone(const QString& name) const
{
    const std::scoped_lock lock(guard_);
    return leftAlone_.contains(name);
}

QStringList Records::namesIn(const QString& subfolder) const
{
    QSet<QString> names;
    QSet<QString> removed;
    {
        const std::scoped_lock lock(guard_);
        for (const Change& change : changes_) {
            if (change.name.startsWith(subfolder + '/')) {
                (change.content ? names : removed) << change.name;
            }
        }
    }
    const QString root = folder_ + '/' + subfolder;
    for (QDirIterator files(root, {"*.ini"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QString name = subfolder + files.next().mid(root.size()).chopped(QStringView(u".ini").size());
        name.chop(name.endsWith(kBackup) ? qstrlen(kBackup) : 0);
        if (!removed.contains(name)) {
            names << name;
        }
    }
    return names.values();
}

void Records::put(const QString& name, const SealedFile& content)
{
    add(name, content);
}

void Records::remove(const QString& name)
{
    add(name, std::nullopt);
}

void Records::add(const QString& name, std::optional<SealedFile> content)
{
    const std::scoped_lock lock(guard_);
    std::erase_if(changes_, [&](const Change& earlier) { return earlier.name == name; });
    changes_.push_back({name, std::move(content), ++now_});
}

Records::Moment Records::now() const
{
    const std::scoped_lock lock(guard_);
    return now_;
}

bool Records::isPending(const QString& name) const
{
    const std::scoped_lock lock(guard_);
    return std::ranges::count(changes_, name, &Change::name) > 0;
}

std::optional<QString> Records::flush(Moment moment)
{
    std::vector<Change> due;
    {
        const std::scoped_lock lock(guard_);
        std::ranges::copy_if(changes_, std::back_inserter(due), [&](const Change& change) {
            return !frozen_ && !leftAlone_.contains(change.name) && (change.content || change.moment <= moment);
        });
    }
    std::ranges::stable_sort(due, {}, [this](const Change& change) { return placeInLine(change); });
    std::optional<QString> firstFailure;
    for (const Change& change : due) {
        if (firstFailure && placeInLine(change) <= line_.size()) {
            continue;
        }
        if (const std::optional<QString> failure = carryOut(change)) {
            firstFailure = firstFailure.value_or(*failure);
        } else {
            const std::scoped_lock lock(guard_);
            std::erase_if(changes_, [&](const Change& each) { return each.moment == change.moment; });
        }
    }
    return firstFailure;
}

qsizetype Records::placeInLine(const Change& change) const
{
    if (!change.content) {
        return line_.size();
    }
    const qsizetype place = line_.indexOf(change.name.section('/', 0, 0));
    return place >= 0 ? place : line_.size() + 1;
}

std::optional<QString> Records::carryOut(const Change& change) const
{
    // The copy goes first, so that it is never older than the file that it stands in for.
    for (const QString& path : {backupPathOf(change.name), pathOf(change.name)}) {
        if (change.content ? !change.content->write(path) : QFile::exists(path) && !QFile::remove(path)) {
            return path;
        }
    }
    if (!change.content && change.name.contains('/')) {
        QDir().rmdir(QFileInfo(pathOf(change.name)).path());
    }
    return std::nullopt;
}

void Records::freeze()
{
    const std::scoped_lock lock(guard_);
    frozen_ = true;
}

bool Records::isFrozen() const
{
    const std::scoped_lock lock(guard_);
    return frozen_;
}

QStringList Records::takeWarnings()
{
    const std::scoped_lock lock(guard_);
    return std::exchange(warnings_, {});
}

} // namespace nonet
