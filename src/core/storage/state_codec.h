#pragma once

#include "core/library/results.h"
#include "core/storage/saved_state.h"

#include <QJsonObject>

#include <span>

namespace nonet {

// The records of format 2 as JSON, described in docs/saved-state.md. The readers throw FormatError.

/// The record that says which format the folder has. It is small, so that it can be written last.
inline constexpr auto kStateRecord = "state";
inline constexpr auto kGameRecord = "game";
inline constexpr auto kSettingsRecord = "settings";
inline constexpr auto kDraftRecord = "draft";
inline constexpr auto kSkillRecord = "skill";
inline constexpr auto kPoolRecord = "pool";
inline constexpr auto kKeptGamesFolder = "games";
inline constexpr auto kResultsFolder = "results";

inline QString folderOf(Shelf shelf)
{
    return shelf == Shelf::Finished ? "finished" : kKeptGamesFolder;
}

/// One record, as a part of the state.
struct StatePart {
    const char* name;
    QJsonObject (*write)(const SavedState& state);
    /// It changes nothing if it throws.
    void (*read)(const QJsonObject& object, SavedState& state);
};

/// Those that a start reads.
std::span<const StatePart> stateParts();

QJsonObject toJson(const Pool& pool);
QJsonObject toJson(const Result& result);
/// These leave out an item that they cannot read.
Pool poolFromJson(const QJsonObject& object);
Results resultsFromJson(const QJsonObject& object);

/// The games of one puzzle share a folder, so that they are found without looking at any other.
QString keptGamesFolderOf(const Puzzle& puzzle, Shelf shelf = Shelf::Unfinished);

} // namespace nonet
