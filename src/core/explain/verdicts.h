#pragma once

#include "core/play/trainer.h"
#include "core/search/solver.h"

#include <QString>

// Sentences that pass judgement on a puzzle or a move.
namespace nonet {

/// How many solutions a puzzle has.
QString describe(Solvability solvability);
/// The same as a heading.
QString solvabilityName(Solvability solvability);
/// What the trainer or a drill says about a move.
QString describe(const Position& position, Attempt attempt, const Judgement& judgement);

} // namespace nonet
