#pragma once

#include "core/logic/position.h"

#include <array>
#include <span>

namespace nonet {

/// The ways to give the open cells of a cage different digits that make its sum.
class CageFillings {
public:
    /// Counts only fillings that hold all the `required` digits, and none of the `excluded` combinations.
    CageFillings(const Marks& candidates, CellSet open, int sum, DigitSet required = {},
                 std::span<const DigitSet> excluded = {});

    static CageFillings of(const Position& position, const Cage& cage, DigitSet required = {},
                           std::span<const DigitSet> excluded = {});

    /// The digit sets of the fillings.
    std::span<const DigitSet> combinations() const { return std::span(combinations_).first(combinationCount_); }
    std::vector<DigitSet> combinationList() const { return {combinations().begin(), combinations().end()}; }
    /// The digits that every filling holds.
    DigitSet certainDigits() const;
    /// The candidates that are in no filling.
    std::vector<Candidate> unusedCandidates() const;

private:
    /// No sum and cell count has more combinations than four or five cells around 20 and 25 do.
    static constexpr int kMostCombinations = 12;

    bool fillFrom(int index, DigitSet left);

    int cellCount_ = 0;
    std::array<Cell, kMaxSize> cells_{};
    std::array<DigitSet, kMaxSize> candidates_{};
    std::array<DigitSet, kMaxSize> used_{};
    std::array<DigitSet, kMostCombinations> combinations_{};
    int combinationCount_ = 0;
    /// By the digits left to place, which also tell how far the filling has come: 0 unknown, else 1 + can be finished.
    std::array<std::uint8_t, 1U << kMaxSize> known_{};
};

/// What the open cells of a cage must add up to.
inline int remainingSum(const CandidateGrid& position, const Cage& cage)
{
    return cage.sum - position.digits().sumIn(cage.cells - position.openCells());
}

/// The digits of the combinations that the candidates of a cage allow.
inline DigitSet digitsWithinSum(const CandidateGrid& position, const Cage& cage)
{
    const CageFillings fillings(position.marks(), cage.cells & position.openCells(), remainingSum(position, cage));
    DigitSet usable;
    for (const DigitSet combination : fillings.combinations()) {
        usable |= combination;
    }
    return usable;
}

} // namespace nonet
