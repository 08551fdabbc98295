#pragma once

#include "core/logic/position.h"
#include "core/model/sum_filter.h"

#include <cstdint>
#include <vector>

namespace nonet::NONET_WIDTH {

/// Plays "what if" on a position: supposes a candidate, follows what the constraints make of it, and remembers
/// why, so that a contradiction can be traced back to what it needs.
class Supposition {
public:
    enum class Reach {
        Links,    ///< Only what one earlier placement forces by itself.
        OneDigit, ///< Only the last place of the supposed digit in a house.
        Singles,
    };

    Supposition(const Position& position, Reach reach);

    /// Starts afresh. True if the candidate leads to a contradiction.
    bool refutes(Candidate candidate);
    /// Goes on from a supposition that has held so far, with second suppositions inside it.
    bool refutesWithInnerSuppositions();

    /// For the contradiction just found. The size is far cheaper than the proof.
    int proofSize();
    NetEvidence proof();

    /// How many candidates the supposition has removed.
    int removals() const { return state_.removals; }
    /// A measure of all the effort so far that is the same on every machine.
    std::int64_t work() const { return work_; }

private:
    using Type = Inference::Type;

    struct Event {
        Type type = Type::Supposed;
        Candidate candidate;
        int unit = 0; ///< A house, or one of the checks.
        int firstPremise = 0;
        int premiseCount = 0; ///< Stored for checks and refutations; the others are looked up when needed.
    };

    /// What is copied to try an inner supposition, and copied back after it.
    struct State {
        Marks marks{};
        std::array<CellSet, kMaxDigits + 1> places{};
        CellSet open;
        CellSet touched; ///< Since the checks were last looked at.
        int removals = 0;
    };

    /// A constraint that does more than keep peers apart.
    struct Check {
        Reason reason;
        CellSet cells; ///< Those that were open at the start.
        std::optional<SumFilter> sum;
    };

    /// A failed inner supposition, kept in case the outer proof needs it.
    struct Lemma {
        int event = 0;
        int firstInner = 0; ///< Premises below this are outer events, the others count on within `inferences`.
        std::vector<Inference> inferences;
    };

    void listChecks();
    bool follow(Candidate supposed);
    bool settle();
    bool place(const Event& event);
    bool remove(Candidate candidate, int cause);
    std::vector<Candidate> unusedBy(const Check& check) const;
    bool applyCheck(int index);
    int record(const Event& event);
    bool fail(const Event& event);

    template <typename Visit>
    void forEachPremise(int event, const Visit& visit) const;
    std::vector<int> neededEvents(int from);
    Inference inferenceOf(int event, const std::vector<int>& needed) const;
    Lemma lemmaFrom(int firstInner);

    const Position& position_;
    const Geometry& geometry_;
    Reach reach_;
    std::vector<Check> checks_;
    State start_;
    State state_;
    Digit supposedDigit_ = 0;
    std::vector<Event> events_;
    std::vector<Event> pending_;
    std::vector<int> premises_;
    std::vector<Lemma> lemmas_;
    /// The event that removed each candidate. It need not be undone: it is read only for candidates that are gone.
    std::array<std::array<int, kMaxDigits + 1>, kMaxCells> removedBy_{};
    std::array<int, kMaxCells> placedBy_{};
    std::int64_t work_ = 0;
};

} // namespace nonet::NONET_WIDTH
