#pragma once

#include "core/formats/document.h"
#include "ui/jobs/profile.h"

#include <functional>

class QWidget;

// Lists of puzzles with a preview.
namespace nonet {

/// The puzzles of a file, which are rated in the background. What could not be read is named above them.
void pickFromCollection(QWidget& parent, Reading reading, const std::function<void(const Document&)>& picked);

/// The games are read as their rows come into view. Those that the player deletes are forgotten.
void pickRecentGame(QWidget& parent, Profile& profile, QList<KeptId> ids,
                    const std::function<void(const KeptId&)>& picked, const std::function<void()>& deleted);

/// The first few refusals, and how many more there are.
QString summaryOf(const std::vector<Refusal>& refusals);

} // namespace nonet
