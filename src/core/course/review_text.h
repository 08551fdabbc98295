#pragma once

#include "core/explain/explain.h"
#include "core/learn/review.h"

namespace nonet {

/// An episode in a few words, for a list.
QString labelOf(const Episode& episode, const Geometry& geometry);
/// What happened, as a lead to the explanation.
QString leadOf(const Episode& episode, const Geometry& geometry);
/// The step or the mistake that an episode is about. Null if there is none to show.
const Hint* hintOf(const Episode& episode);
QString adviceText(const Review::Advice& advice, const Game& game);

} // namespace nonet
