#pragma once

#include "core/logic/position.h"

#include <optional>
#include <vector>

namespace nonet {

/// Every instance of the techniques on one rung of the ladder. The last rung always has one: a trial, if need be.
std::vector<Step> stepsOnRung(const Position& position, int rung, const Grid& solution, const Cancel& cancel = {});

/// The move with which a player shows that they found an instance.
struct Attempt {
    Candidate candidate;
    bool places = false; ///< Else it removes the candidate.
};

struct Judgement {
    enum class Outcome {
        Right,
        OtherStep,    ///< True, and it follows from another technique than was asked for.
        Unproven,     ///< True, but no one step proves it.
        Blocked,      ///< False: a peer holds the digit.
        RuledOut,     ///< The digit is no candidate there any more.
        WrongDigit,   ///< False, though no peer shows it yet.
        RemovesTruth, ///< False: the candidate is the cell's digit.
    };

    Outcome outcome = Outcome::Right;
    std::optional<Step> step; ///< What proves the move.
    CellSet blockers;
    /// For a true move that was not asked for: the technique of an instance that is still there to be found.
    std::optional<Technique> stillThere;
};

/// It may search the whole ladder, so it belongs in a job.
Judgement judge(const Position& position, const Grid& solution, const std::vector<Step>& instances, Attempt attempt,
                const Cancel& cancel = {});

} // namespace nonet
