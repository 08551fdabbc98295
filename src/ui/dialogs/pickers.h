#pragma once

#include "core/formats/document.h"
#include "core/play/game.h"

#include <functional>

class QWidget;

// Lists of puzzles with a preview.
namespace nonet {

/// The puzzles of a file, which are rated in the background. What could not be read is named above them.
void pickFromCollection(QWidget& parent, Reading reading, const std::function<void(const Document&)>& picked);
void pickRecentGame(QWidget& parent, const std::vector<std::shared_ptr<const Game>>& games,
                    const std::function<void(int)>& picked);

/// The first few refusals, and how many more there are.
QString summaryOf(const std::vector<Refusal>& refusals);

} // namespace nonet
