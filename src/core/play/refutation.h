#pragma once

#include "core/logic/position.h"
#include "core/model/cancel.h"

#include <optional>
#include <vector>

namespace nonet {

/// How much there is to follow in a step, roughly in sentences.
int effortOf(const Step& step);

/// The patterns up to a ceiling that eliminate the candidate, easiest first, each cut down to that one effect.
std::vector<Step> patternsAgainst(const Position& position, Candidate candidate, Technique ceiling,
                                  const Cancel& cancel = {});

/// The shortest ways in which singles lead from the candidate to a contradiction.
std::vector<Step> netsAgainst(const Position& position, Candidate candidate);
/// The same with second suppositions inside the first.
std::optional<Step> nestedNetAgainst(const Position& position, Candidate candidate);

/// Of the patterns and nets, and of the singles that take the candidate's place, the one with the least effort.
std::optional<Step> simplestStepAgainst(const Position& position, Candidate candidate, const Cancel& cancel = {});

} // namespace nonet
