#pragma once

#include <QString>
#include <QStringList>

namespace nonet {

/// The codes of the languages that have a catalogue, the source's first.
QStringList languageCodes();
/// In that language itself, so that it can be found from any other.
QString languageName(const QString& code);

/// Switches every translated string, Qt's own too. An empty code follows the system.
void useLanguage(const QString& code);

} // namespace nonet
