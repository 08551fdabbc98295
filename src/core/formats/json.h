#pragma once

#include "core/formats/document.h"

#include <QJsonObject>

#include <optional>

// Nonet's own JSON, and the saved games of GNOME Sudoku.
namespace nonet {

QJsonObject toJson(const Document& document);
/// Throws FormatError.
Document fromJson(const QJsonObject& object);
/// One object on one line. Throws FormatError.
Document fromJsonLine(QStringView line);
/// Nothing unless the text as a whole is one JSON value, or is meant to be.
std::optional<Reading> readJsonDocument(QStringView text);

} // namespace nonet
