#pragma once

#include "core/logic/rated_puzzle.h"

#include <QString>

#include <optional>

// What to say when the generator cannot make what was asked for.
namespace nonet {

/// Nothing if such puzzles can be made.
std::optional<QString> whyNotOffered(const Kind& kind, std::optional<Technique> technique);
/// Names both what the puzzle is and what was wanted.
QString describeMiss(const RatedPuzzle& nearest, Level level, std::optional<Technique> technique);

} // namespace nonet
