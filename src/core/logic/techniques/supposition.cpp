// The forward half of a Supposition: what follows from it.
//
// Say R1C1 is 1 or 2, and R1C5 and R5C1 are each 1 or 3, while R5C5 is 3 or 4.
// Supposing the 1 in R1C1 records these events, each with the event that removed its alternatives:
//
//     0  Supposed    R1C1 = 1     takes the 1 from R1C5 and R5C1
//     1  LastInCell  R1C5 = 3     by 0; takes the 3 from R5C5
//     2  LastInCell  R5C1 = 3     by 0
//     3  LastInCell  R5C5 = 4     by 1
//
// If event 3 then empties a cell or a house, the proof is 0, 1 and 3, and event 2 is left out.

#include "core/logic/techniques/supposition.h"

#include "core/model/sum_filter.h"

#include <algorithm>
#include <utility>

namespace nonet::NONET_WIDTH {
namespace {

constexpr int kMostCellsInAnEquation = 4;
constexpr int kWorkOfACheck = 20;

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
        listChecks();
    }
}

void Supposition::listChecks()
{
    const Puzzle& puzzle = position_.puzzle();
    const bool pairsOnly = reach_ == Reach::Links;
    const auto& [houses, distincts, domains, pairs, sums] = puzzle.constraints();
    for (int index = 0; index < std::ssize(domains); ++index) {
        for (const Cell cell : domains[index].cells& start_.open) {
            checks_.push_back({{Reason::Type::Domain, index}, {cell}});
        }
    }
    for (int index = 0; index < std::ssize(pairs); ++index) {
        checks_.push_back({{Reason::Type::Pair, index}, pairs[index].cells() & start_.open});
    }
    for (int index = 0; index < std::ssize(sums); ++index) {
        if (const CellSet cells = sums[index].cells & start_.open; pairsOnly ? cells.isPair() : cells.any()) {
            checks_.push_back(
                {{Reason::Type::Sum, index}, cells, SumFilter(puzzle, openPartOf(sums[index], position_))});
        }
    }
    const std::vector<HouseSum>& houseSums = puzzle.houseSums();
    for (int index = 0; index < std::ssize(houseSums); ++index) {
        const Sum equation = houseSums[index].equation();
        const CellSet cells = equation.cells & start_.open;
        const auto isTheSame = [&](const Check& check) { return check.sum && check.cells == cells; };
        if (cells.any() && cells.size() <= (pairsOnly ? 2 : kMostCellsInAnEquation) &&
            std::ranges::none_of(checks_, isTheSame)) {
            checks_.push_back(
                {{Reason::Type::HouseSum, index}, cells, SumFilter(puzzle, openPartOf(equation, position_))});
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
                record({Type::Refuted, candidate, 0, firstPremise, static_cast<int>(premises_.size()) - firstPremise});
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
    pending_.assign(1, {Type::Supposed, supposed});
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
        if (touched.empty() || checks_.empty()) {
            return true;
        }
        for (int index = 0; index < std::ssize(checks_); ++index) {
            // An equation with many open cells rarely bites, and is dear to look at.
            const Check& check = checks_[index];
            const int open = (check.cells & state_.open).size();
            const bool worthIt =
                reach_ == Reach::Links ? open < 2 : check.reason.type != Reason::Type::HouseSum || open <= 2;
            if (check.cells.intersects(touched) && worthIt && !applyCheck(index)) {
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
        return fail({Type::EmptyCell, candidate});
    }
    const bool anySingle = reach_ != Reach::Links;
    if (left.isSingle() && reach_ != Reach::OneDigit &&
        (anySingle || start_.marks[cell].isPair() || events_[cause].type == Type::Constraint)) {
        pending_.push_back({Type::LastInCell, {cell, left.first()}});
    }
    for (const HouseId house : geometry_.housesOf(cell)) {
        const CellSet places = state_.places[digit] & geometry_.cellsOf(house);
        if (places.empty()) {
            return fail({Type::EmptyHouse, candidate, static_cast<int>(house)});
        }
        if (places.isSingle() && places.intersects(state_.open) &&
            (anySingle || position_.places(digit, house).isPair())) {
            pending_.push_back({Type::LastInHouse, {places.first(), digit}, static_cast<int>(house)});
        }
    }
    return true;
}

std::vector<Candidate> Supposition::unusedBy(const Check& check) const
{
    if (check.sum) {
        return check.sum->fillings(state_.marks).unusedCandidates();
    }
    const Constraints& constraints = position_.puzzle().constraints();
    std::vector<Candidate> unused;
    for (const Cell cell : check.cells) {
        DigitSet allowed;
        if (check.reason.type == Reason::Type::Domain) {
            allowed = constraints.domains[check.reason.index].digits;
        } else {
            const Pair& pair = constraints.pairs[check.reason.index];
            const int otherEnd = pair.ends[0] == cell ? 1 : 0;
            const Cell other = pair.ends[otherEnd];
            allowed = pair.partnersOf(otherEnd, state_.marks[other] | position_.digits().digitsIn({other}));
        }
        for (const Digit digit : state_.marks[cell] - allowed) {
            unused.push_back({cell, digit});
        }
    }
    return unused;
}

bool Supposition::applyCheck(int index)
{
    const Check& check = checks_[index];
    work_ += kWorkOfACheck;
    const std::vector<Candidate> unused = unusedBy(check);
    if (unused.empty()) {
        return true;
    }
    const int firstPremise = static_cast<int>(premises_.size());
    for (const Cell cell : check.cells) {
        if (!state_.open.contains(cell)) {
            premises_.push_back(placedBy_[cell]);
            continue;
        }
        // Once the other cells are placed, the constraint alone says what the last one is.
        if ((check.cells & state_.open).isSingle()) {
            continue;
        }
        for (const Digit digit : start_.marks[cell] - state_.marks[cell]) {
            premises_.push_back(removedBy_[cell][digit]);
        }
    }
    const int cause = record(
        {Type::Constraint, unused.front(), index, firstPremise, static_cast<int>(premises_.size()) - firstPremise});
    // Open cells come first: "no digit is left for this cell" is easier to follow than a placed digit that fails.
    const bool anyOpen = check.cells.intersects(state_.open);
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

} // namespace nonet::NONET_WIDTH
