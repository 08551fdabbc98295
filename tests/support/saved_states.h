#pragma once

#include "core/storage/store.h"

namespace nonet::test {

/// Something in every field, as in the fixtures.
SavedState busyState();
/// A killer with notes, a strike and help.
Game busyKiller();
Result datedResult();
/// The busy state, with the killer kept and the result added.
void saveBusyFolder(const QString& folder);

void copyFolder(const QString& from, const QString& to);
/// Every file within a folder, by its relative path.
std::map<QString, QByteArray> filesIn(const QString& folder);

} // namespace nonet::test
