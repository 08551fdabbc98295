#pragma once

#include <QString>
#include <QStringList>

namespace nonet {

/// The codes of the languages that have a catalogue.
QStringList languageCodes();

/// Switches every translated string, Qt's own too. An empty code follows the system.
void useLanguage(const QString& code);

} // namespace nonet
