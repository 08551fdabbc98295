#pragma once

#include "core/logic/position.h"
#include "core/logic/step.h"
#include "core/model/cancel.h"
#include "core/play/hint.h"

#include <vector>

namespace nonet {

/// Steps in order, each with the position that it was found in.
using Reasoning = std::vector<Hint>;

/// The easiest short reasoning that ends in this digit, which is the right one. None if it takes chains, many steps or
/// other digits first: nearly any lucky guess could be justified by those.
Reasoning reasoningFor(const Position& position, Candidate placement, const Cancel& cancel = {});
/// The easiest single step that rules out this candidate, short of the nets.
Reasoning reasoningAgainst(const Position& position, Candidate candidate, const Cancel& cancel = {});
/// The ladder's way to the next digit, without the steps that it does not need. Without a digit within reach of the
/// chains, only its first step.
Reasoning easiestWayOn(const Position& position, const Cancel& cancel = {});
/// Whether the other techniques of its level, or easier ones, reach the conclusion of this reasoning too: this digit,
/// or its removal.
bool hasAWayRound(Technique technique, const Reasoning& reasoning, Candidate subject, const Cancel& cancel = {});
/// Whether singles alone lead to this cell in a round or two, as when a player thinks a digit ahead.
bool isJustAhead(Position position, Cell cell);

const Hint& hardestOf(const Reasoning& reasoning);

} // namespace nonet
