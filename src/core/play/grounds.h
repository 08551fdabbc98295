#pragma once

#include "core/logic/position.h"
#include "core/play/history.h"

#include <map>
#include <memory>

namespace nonet {

/// Why a candidate that no placed digit rules out is gone.
struct Ground {
    enum class Type {
        Unknown,     ///< The position came without it, as in a drill.
        CellNotes,   ///< The player's notes for the cell lack it.
        RegionMarks, ///< The player has marked the digit in other cells of the region only.
        Strikes,     ///< The player has struck out the cage's combinations that have it.
        Hint,        ///< A hint that was applied earlier.
        Step,        ///< An earlier step of the same path.
    };

    Type type = Type::Unknown;
    Technique technique = Technique::Trial; ///< Of the hint or step.
    int step = 0;                           ///< From 1.
    std::shared_ptr<const Deduction> hint;

    friend bool operator==(const Ground&, const Ground&) = default;
};

/// The grounds of the candidates that are gone from a position.
class Grounds {
public:
    Ground of(Candidate candidate) const;
    const std::map<Candidate, Ground>& all() const { return grounds_; }

    /// The first ground that a candidate is given stays.
    void add(Candidate candidate, const Ground& ground) { grounds_.try_emplace(candidate, ground); }
    void addStep(const Step& step, int number);

    /// Those that the argument of a step needs.
    Grounds neededBy(const Position& position, const Step& step) const;
    /// The hints and steps among the grounds, each once: first the hints, then the steps in their order.
    std::vector<Ground> earlierSteps() const;

private:
    std::map<Candidate, Ground> grounds_;
};

} // namespace nonet
