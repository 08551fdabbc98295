#pragma once

#include "core/explain/explain.h"

// What a step does to the board, in words and marks.
namespace nonet {

/// Candidates as few products of digits and cells, so that one sentence can name each.
using Products = std::vector<std::pair<DigitSet, CellSet>>;
Products productsOf(const std::vector<Candidate>& candidates);

/// "Remove 8 from R2C5 and R2C8."
QString conclusionOf(const Geometry& geometry, const Step& step);
void drawEffects(Highlights& highlights, const Step& step);

/// Rewrites the end of an argument for the player's own board, where only a written note can be removed.
void concludeInNotes(Explanation& explanation, const Position& position, const Step& step,
                     const Hint::Writing& writing);

} // namespace nonet
