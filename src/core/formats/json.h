#pragma once

#include "core/formats/document.h"
#include "core/text/keys.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

// Nonet's own JSON, and the saved games of GNOME Sudoku.
namespace nonet {

inline constexpr auto kCornerNoteKeys = std::to_array<Keyed<CornerNotes>>(
    {{CornerNotes::Automatic, "automatic"}, {CornerNotes::Candidates, "candidates"}, {CornerNotes::Places, "places"}});

/// One string a cell, and an empty one for each gap between grids.
QJsonArray notesJson(const Marks& notes, const Geometry& geometry);
/// None if the key is absent. Throws FormatError.
Marks notesFrom(const QJsonObject& object, const QString& key, const Geometry& geometry);

QJsonObject toJson(const Document& document);
/// Throws FormatError.
Document fromJson(const QJsonObject& object);
/// One object on one line. Throws FormatError.
Document fromJsonLine(QStringView line);
/// Nothing unless the text as a whole is one JSON value, or is meant to be.
std::optional<Reading> readJson(const QString& input);

} // namespace nonet
