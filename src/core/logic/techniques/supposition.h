#pragma once

#include "core/logic/open_sum.h"

#include <cstdint>
#include <vector>

namespace nonet {

/// Plays "what if" on a position: supposes a candidate, follows the singles and sums that this forces, and remembers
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
    using Rule = Inference::Rule;

    struct Event {
        Rule rule = Rule::Supposed;
        Candidate candidate;
        int unit = 0; ///< A house, or a sum.
        int firstPremise = 0;
        int premiseCount = 0; ///< Stored for sums and refutations; the others are looked up when needed.
    };

    /// What is copied to try an inner supposition, and copied back after it.
    struct State {
        Marks marks{};
        std::array<CellSet, kMaxSize + 1> places{};
        CellSet open;
        CellSet touched; ///< Since the sums were last looked at.
        int removals = 0;
    };

    struct Sum {
        CellSet cells;
        const Cage* cage = nullptr;
        int total = 0;
        std::optional<OpenSum> equation;
        int houseSum = 0;
    };

    /// A failed inner supposition, kept in case the outer proof needs it.
    struct Lemma {
        int event = 0;
        int firstInner = 0; ///< Premises below this are outer events, the others count on within `inferences`.
        std::vector<Inference> inferences;
    };

    void listSums();
    bool follow(Candidate supposed);
    bool settle();
    bool place(const Event& event);
    bool remove(Candidate candidate, int cause);
    bool applySum(int index);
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
    std::vector<Sum> sums_;
    State start_;
    State state_;
    Digit supposedDigit_ = 0;
    std::vector<Event> events_;
    std::vector<Event> pending_;
    std::vector<int> premises_;
    std::vector<Lemma> lemmas_;
    /// The event that removed each candidate. It need not be undone: it is read only for candidates that are gone.
    std::array<std::array<int, kMaxSize + 1>, kMaxCells> removedBy_{};
    std::array<int, kMaxCells> placedBy_{};
    std::int64_t work_ = 0;
};

} // namespace nonet
