#pragma once

#include "core/formats/document.h"
#include "core/play/game.h"

#include <functional>

class QWidget;

// Lists of puzzles with a preview.
namespace nonet {

/// The puzzles of a file, which are rated in the background. What could not be read is named above them.
void pickFromCollection(QWidget& parent, Reading reading, const std::function<void(const Document&)>& picked);

using KeptGame = std::shared_ptr<const Game>;
void pickRecentGame(QWidget& parent, std::vector<KeptGame> games, const std::function<void(const KeptGame&)>& picked,
                    const std::function<void(const KeptGame&)>& deleted);

/// The first few refusals, and how many more there are.
QString summaryOf(const std::vector<Refusal>& refusals);

} // namespace nonet
