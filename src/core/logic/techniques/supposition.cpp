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

#include <algorithm>
#include <utility>

namespace nonet::NONET_WIDTH {

Supposition::Supposition(const Position& position, Reach reach)
    : position_(position), geometry_(position.geometry()), reach_(reach), cellCount_(geometry_.cellCount()),
      unusedSpots_(static_cast<Spots>(~geometry_.allDigits().bits()))
{
    start_.marks = position.marks();
    start_.open = position.openCells();
    for (const Digit digit : geometry_.allDigits()) {
        start_.places[digit] = position.places(digit);
    }
    listHouses();
    if (reach != Reach::OneDigit) {
        listChecks();
    }
    plainCheckCount_ = static_cast<int>(checks_.size());
    if (reach == Reach::HiddenCages) {
        listHiddenCages();
    }
}

void Supposition::listHouses()
{
    std::vector<int> cellsSoFar(geometry_.allHouses().size());
    cellsOfHouses_.resize(cellsSoFar.size() * kMaxDigits);
    start_.spots.resize(cellsOfHouses_.size());
    housesOfCells_.resize(geometry_.cellCount());
    for (const Cell cell : geometry_.allCells()) {
        Memberships& own = housesOfCells_[cell];
        std::size_t count = 0;
        for (const HouseId id : geometry_.housesOf(cell)) {
            const int house = static_cast<int>(id);
            const auto bit = static_cast<Spots>(1U << cellsSoFar[house]);
            cellsOfHouses_[house * kMaxDigits + cellsSoFar[house]++] = cell;
            (count < own.usual.size() ? own.usual[count++] : own.further.emplace_back()) =
                Membership{spotsAt(house, 0), bit};
            for (const Digit digit : start_.marks[cell]) {
                start_.spots[spotsAt(house, digit)] |= bit;
            }
        }
        assert(count == own.usual.size());
    }
    // A cell, or a digit in a house, comes down to one option only once. One more is written and not kept.
    pending_.resize(geometry_.cellCount() + start_.spots.size() + 1);
}

// Only as much as the board uses.
void Supposition::restore(const State& earlier)
{
    std::copy_n(earlier.marks.begin(), cellCount_, state_.marks.begin());
    std::copy_n(earlier.places.begin(), geometry_.size() + 1, state_.places.begin());
    state_.spots = earlier.spots;
    state_.open = earlier.open;
    state_.touched = earlier.touched;
    state_.unprobed = earlier.unprobed;
    state_.removals = earlier.removals;
}

bool Supposition::refutes(Candidate candidate)
{
    restore(start_);
    goBackTo({});
    return !follow(candidate);
}

// From here on, false means a contradiction, which is then the last event.
bool Supposition::follow(Candidate supposed)
{
    supposedDigit_ = supposed.digit;
    pendingCount_ = 0;
    const bool holds =
        reach_ < Reach::Singles ? place<false>(Type::Supposed, supposed, 0) : place<true>(Type::Supposed, supposed, 0);
    return holds && settle();
}

bool Supposition::settle()
{
    while (reach_ < Reach::Singles ? placePending<false>() : placePending<true>()) {
        if (checks_.empty()) {
            return true;
        }
        // The plainest reasons go first.
        if (const CellSet touched = std::exchange(state_.touched, {}); touched.any()) {
            state_.unprobed |= touched;
            if (!applyChecks(touched)) {
                return false;
            }
        } else if (reach_ != Reach::HiddenCages || state_.unprobed.empty()) {
            return true;
        } else if (!probe(std::exchange(state_.unprobed, {}))) {
            return false;
        }
    }
    return false;
}

template <bool AnySingle>
bool Supposition::placePending()
{
    for (std::ptrdiff_t next = 0; next < pendingCount_; ++next) {
        const int spots = pending_[next];
        // Which of the two kinds comes next is past predicting, so both are worked out.
        const bool isOfHouse = spots >= 0;
        const int known = std::max(spots, 0);
        const int house = known / kMaxDigits;
        const int spot = std::countr_zero(state_.spots[known] | 1U << (kMaxDigits - 1));
        const Cell cell = std::max(~spots, cellsOfHouses_[house * kMaxDigits + spot] * static_cast<int>(isOfHouse));
        if (!state_.open.contains(cell)) {
            continue;
        }
        const Digit digit = std::array{state_.marks[cell].first(), known % kMaxDigits + 1}[isOfHouse ? 1 : 0];
        if (!place<AnySingle>(isOfHouse ? Type::LastInHouse : Type::LastInCell, {cell, digit}, house)) {
            return false;
        }
    }
    pendingCount_ = 0;
    return true;
}

// This and the next are where nets spend their time. A single is written down in any case and kept only if it is one,
// since a branch on that would be a guess.
template <bool AnySingle>
inline bool Supposition::strikeInCell(Cell cell, Digit digit, int cause, int*& nextPending)
{
    const DigitSet left = state_.marks[cell] = state_.marks[cell].without(digit);
    if (left.empty()) [[unlikely]] {
        return fail({Type::EmptyCell, {cell, digit}});
    }
    if (AnySingle ||
        (reach_ == Reach::Links && (start_.marks[cell].isPair() || events_[cause].type == Type::Constraint))) {
        *nextPending = ~cell;
        nextPending += static_cast<int>(left.withoutFirst().empty());
    }
    return true;
}

template <bool AnySingle>
inline bool Supposition::strikeInHouses(Cell cell, Digit digit, int*& nextPending)
{
    if (!AnySingle && reach_ == Reach::OneDigit && digit != supposedDigit_) {
        return true;
    }
    Spots* const spots = state_.spots.data();
    const auto strike = [&](const Membership& membership) {
        const int index = membership.spots + digit;
        const unsigned left = spots[index] & ~unsigned{membership.bit};
        spots[index] = static_cast<Spots>(left);
        if (left == 0) [[unlikely]] {
            return fail({Type::EmptyHouse, {cell, digit}, index / kMaxDigits});
        }
        *nextPending = index;
        nextPending += static_cast<int>((left & (left - 1)) == 0) &
                       static_cast<int>(AnySingle || reach_ == Reach::OneDigit || countBits(start_.spots[index]) == 2);
        return true;
    };
    const auto& [usual, further] = housesOfCells_[cell];
    return strike(usual[0]) && strike(usual[1]) && strike(usual[2]) && std::ranges::all_of(further, strike);
}

template <bool AnySingle>
bool Supposition::place(Type type, Candidate candidate, int house)
{
    const auto [cell, digit] = candidate;
    const int cause = placedBy_[cell] = record({type, candidate, house});
    state_.open.erase(cell);
    if (!checks_.empty()) {
        state_.touched |= (state_.places[digit] & position_.peers(cell)).with(cell);
    }
    // That spares us coming upon this cell as a single again.
    for (const Membership& membership : housesOfCells_[cell].usual) {
        state_.spots[membership.spots + digit] |= unusedSpots_;
    }
    // Hints run in the wide build, where most boards use the beginning of a set only.
    if (kMaxCells > kNarrow.cells && cellCount_ <= kNarrow.cells) {
        return removeRivals<AnySingle, BitSet<Cell, kNarrow.cells>>(candidate, cause);
    }
    return removeRivals<AnySingle, CellSet>(candidate, cause);
}

template <bool AnySingle, typename Set>
inline bool Supposition::removeRivals(Candidate placed, int cause)
{
    const auto [cell, digit] = placed;
    const Set peers = Set(state_.places[digit]) & Set(position_.peers(cell));
    int* nextPending = &pending_[pendingCount_];
    int count = 0;
    const auto finish = [&](bool holds) {
        pendingCount_ = nextPending - pending_.data();
        state_.removals += count;
        work_ += count;
        return holds;
    };
    for (const Digit other : std::exchange(state_.marks[cell], {digit}).without(digit)) {
        ++count;
        removedBy_[cell][other] = cause;
        state_.places[other].erase(cell);
        if (!strikeInHouses<AnySingle>(cell, other, nextPending)) {
            return finish(false);
        }
    }
    for (const Cell peer : peers) {
        ++count;
        removedBy_[peer][digit] = cause;
        state_.places[digit].erase(peer);
        if (!strikeInCell<AnySingle>(peer, digit, cause, nextPending) ||
            !strikeInHouses<AnySingle>(peer, digit, nextPending)) {
            return finish(false);
        }
    }
    return finish(true);
}

bool Supposition::remove(Candidate candidate, int cause)
{
    const auto [cell, digit] = candidate;
    ++work_;
    ++state_.removals;
    removedBy_[cell][digit] = cause;
    state_.places[digit].erase(cell);
    state_.touched.insert(cell);
    int* next = &pending_[pendingCount_];
    const bool holds = reach_ < Reach::Singles
                           ? strikeInCell<false>(cell, digit, cause, next) && strikeInHouses<false>(cell, digit, next)
                           : strikeInCell<true>(cell, digit, cause, next) && strikeInHouses<true>(cell, digit, next);
    pendingCount_ = next - pending_.data();
    return holds;
}

bool Supposition::fail(const Event& event)
{
    record(event);
    return false;
}

int Supposition::record(const Event& event)
{
    events_.push_back(event);
    return static_cast<int>(events_.size()) - 1;
}

} // namespace nonet::NONET_WIDTH
