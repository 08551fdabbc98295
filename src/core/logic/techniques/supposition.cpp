// The forward half of a Supposition: what follows from it.

#include "core/logic/techniques/supposition.h"

#include "core/logic/cage_fillings.h"

#include <algorithm>

namespace nonet {
namespace {

constexpr int kMostCellsInAnEquation = 4;
constexpr int kWorkOfASum = 20;

} // namespace

Supposition::Supposition(const Position& position, Reach reach)
    : position_(position), geometry_(position.geometry()), reach_(reach)
{
    start_.marks = position.marks();
    start_.open = position.openCells();
    for (const Digit digit : geometry_.allDigits()) {
        start_.places[digit] = position.places(digit);
    }
    if (reach != Reach::OneDigit) {
        listSums();
    }
}

void Supposition::listSums()
{
    const bool pairsOnly = reach_ == Reach::Links;
    for (const Cage& cage : position_.puzzle().cages()) {
        if (const CellSet cells = cage.cells & start_.open; pairsOnly ? cells.isPair() : cells.any()) {
            sums_.push_back({cells, &cage, remainingSum(position_, cage)});
        }
    }
    const std::vector<HouseSum>& houseSums = position_.puzzle().houseSums();
    for (int index = 0; index < std::ssize(houseSums); ++index) {
        const CellSet cells = (houseSums[index].innies | houseSums[index].outies) & start_.open;
        if (cells.any() && cells.size() <= (pairsOnly ? 2 : kMostCellsInAnEquation) &&
            std::ranges::count(sums_, cells, &Sum::cells) == 0) {
            sums_.push_back({.cells = cells, .equation = OpenSum(position_, houseSums[index]), .houseSum = index});
        }
    }
}

bool Supposition::refutes(Candidate candidate)
{
    state_ = start_;
    events_.clear();
    premises_.clear();
    lemmas_.clear();
    return !follow(candidate);
}

bool Supposition::refutesWithInnerSuppositions()
{
    // Short inner proofs are used before long ones, which keeps the whole proof small.
    constexpr std::size_t kLemmasPerRound = 6;
    while (true) {
        const State outer = state_;
        const int firstInner = static_cast<int>(events_.size());
        const std::size_t outerPremises = premises_.size();
        std::vector<Lemma> found;
        for (const Cell cell : outer.open) {
            for (const Digit digit : outer.marks[cell]) {
                if (!follow({cell, digit})) {
                    found.push_back(lemmaFrom(firstInner));
                }
                state_ = outer;
                events_.resize(firstInner);
                premises_.resize(outerPremises);
            }
        }
        if (found.empty()) {
            return false;
        }
        // Only a removal from a cell with few candidates is likely to force anything.
        std::ranges::stable_sort(found, {}, [&](const Lemma& lemma) {
            return std::ssize(lemma.inferences) * outer.marks[lemma.inferences.front().candidate.cell].size();
        });
        found.resize(std::min(found.size(), std::max(kLemmasPerRound, found.size() / 3)));
        pending_.clear();
        for (Lemma& lemma : found) {
            const Candidate candidate = lemma.inferences.front().candidate;
            const int firstPremise = static_cast<int>(premises_.size());
            for (const Inference& inference : lemma.inferences) {
                std::ranges::copy_if(inference.premises, std::back_inserter(premises_),
                                     [&](int premise) { return premise < firstInner; });
            }
            lemma.event =
                record({Rule::Refuted, candidate, 0, firstPremise, static_cast<int>(premises_.size()) - firstPremise});
            lemmas_.push_back(std::move(lemma));
            if (!remove(candidate, lemmas_.back().event)) {
                return true;
            }
        }
        if (!settle()) {
            return true;
        }
    }
}

// From here on, false means a contradiction, which is then the last event.
bool Supposition::follow(Candidate supposed)
{
    supposedDigit_ = supposed.digit;
    pending_.assign(1, {Rule::Supposed, supposed});
    return settle();
}

bool Supposition::settle()
{
    std::size_t next = 0;
    while (true) {
        for (; next < pending_.size(); ++next) {
            if (const Event event = pending_[next]; state_.open.contains(event.candidate.cell) && !place(event)) {
                return false;
            }
        }
        const CellSet touched = std::exchange(state_.touched, {});
        if (touched.empty() || sums_.empty()) {
            return true;
        }
        for (int index = 0; index < std::ssize(sums_); ++index) {
            // An equation with many open cells rarely bites, and is dear to look at.
            const Sum& sum = sums_[index];
            const int open = (sum.cells & state_.open).size();
            const bool worthIt = reach_ == Reach::Links ? open < 2 : sum.cage != nullptr || open <= 2;
            if (sum.cells.intersects(touched) && worthIt && !applySum(index)) {
                return false;
            }
        }
    }
}

bool Supposition::place(const Event& event)
{
    const auto [cell, digit] = event.candidate;
    const int cause = record(event);
    placedBy_[cell] = cause;
    state_.open.erase(cell);
    state_.touched.insert(cell);
    const DigitSet others = state_.marks[cell].without(digit);
    const CellSet peers = state_.places[digit] & position_.peers(cell);
    return std::all_of(others.begin(), others.end(),
                       [&](Digit other) {
                           return remove({event.candidate.cell, other}, cause);
                       }) &&
           std::all_of(peers.begin(), peers.end(), [&](Cell peer) {
               return remove({peer, event.candidate.digit}, cause);
           });
}

bool Supposition::remove(Candidate candidate, int cause)
{
    const auto [cell, digit] = candidate;
    ++work_;
    ++state_.removals;
    removedBy_[cell][digit] = cause;
    state_.marks[cell].erase(digit);
    state_.places[digit].erase(cell);
    state_.touched.insert(cell);
    if (reach_ == Reach::OneDigit && digit != supposedDigit_) {
        return true;
    }
    const DigitSet left = state_.marks[cell];
    if (left.empty()) {
        return fail({Rule::EmptyCell, candidate});
    }
    const bool anySingle = reach_ != Reach::Links;
    if (left.isSingle() && reach_ != Reach::OneDigit &&
        (anySingle || start_.marks[cell].isPair() || events_[cause].rule == Rule::Sum)) {
        pending_.push_back({Rule::LastInCell, {cell, left.first()}});
    }
    for (const House house : geometry_.housesOf(cell)) {
        const CellSet places = state_.places[digit] & geometry_.cellsOf(house);
        if (places.empty()) {
            return fail({Rule::EmptyHouse, candidate, house});
        }
        if (places.isSingle() && places.intersects(state_.open) &&
            (anySingle || position_.places(digit, house).isPair())) {
            pending_.push_back({Rule::LastInHouse, {places.first(), digit}, house});
        }
    }
    return true;
}

bool Supposition::applySum(int index)
{
    const Sum& sum = sums_[index];
    work_ += kWorkOfASum;
    const std::vector<Candidate> unused = sum.equation
                                              ? sum.equation->unusedCandidates(position_.puzzle(), state_.marks)
                                              : CageFillings(state_.marks, sum.cells, sum.total).unusedCandidates();
    if (unused.empty()) {
        return true;
    }
    const int firstPremise = static_cast<int>(premises_.size());
    for (const Cell cell : sum.cells) {
        if (!state_.open.contains(cell)) {
            premises_.push_back(placedBy_[cell]);
            continue;
        }
        // Once the other cells are placed, the sum alone says what the last one is.
        const bool isLast = (sum.cells & state_.open).isSingle();
        for (const Digit digit : isLast ? DigitSet() : start_.marks[cell] - state_.marks[cell]) {
            premises_.push_back(removedBy_[cell][digit]);
        }
    }
    const int cause =
        record({Rule::Sum, unused.front(), index, firstPremise, static_cast<int>(premises_.size()) - firstPremise});
    // Open cells come first: "no digit is left for this cell" is easier to follow than a placed digit that fails.
    const bool anyOpen = sum.cells.intersects(state_.open);
    return std::ranges::all_of(unused, [&](Candidate candidate) {
        return (anyOpen && !state_.open.contains(candidate.cell)) || remove(candidate, cause);
    });
}

int Supposition::record(const Event& event)
{
    events_.push_back(event);
    return static_cast<int>(events_.size()) - 1;
}

bool Supposition::fail(const Event& event)
{
    record(event);
    return false;
}

} // namespace nonet
