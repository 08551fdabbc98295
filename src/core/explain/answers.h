#pragma once

#include "core/explain/explain.h"
#include "core/explore/drawn_chain.h"
#include "core/explore/moves.h"
#include "core/explore/what_if.h"

namespace nonet {

// What the coach says to the player's own questions.

/// Why a digit is no candidate of a cell.
Explanation explainAbsence(const NoteReading& reading, Candidate candidate);

/// What the last step of an answer means for a false candidate, if it does not say so itself.
QString upshotFor(const Hint& last, Candidate asked);

/// A drawn chain link by link, with why the last link fails, what is to be drawn next, or what it proves.
Explanation explain(const Position& position, const ChainVerdict& verdict);

QString describe(const Position& position, const DeadEnd& deadEnd);

/// "XY-Chain, 4 cells": nothing that says where it is.
QString nameOf(const Position& position, const Opening& opening);
/// "then only singles"
QString gainOf(const Opening& opening);

/// One line on a path and its key moves.
QString summaryOf(const Geometry& geometry, const std::vector<Step>& path);

} // namespace nonet
