#include "core/model/sum_filter.h"

#include "core/model/combinations.h"

#include <span>

namespace nonet::inline NONET_WIDTH {

// A group is filtered by its combinations, and any other sum by the least and the most that its terms can add. The
// exact way then asks of each candidate that is left whether some whole filling uses it.
//
// Take a cage of 8 whose cells can be {1,2}, {1,2} and {1,3,4,5}. Both 1+2+5 and 1+3+4 fit, since every cell has a
// digit of each, so the quick way removes nothing. But 1+3+4 cannot be arranged, and every arrangement of 1+2+5 has the
// 5 in the third cell.

namespace {

DigitSet digitsBetween(int low, int high)
{
    return DigitSet::lowest(std::clamp(high, 0, kMaxDigits)) - DigitSet::lowest(std::clamp(low - 1, 0, kMaxDigits));
}

/// Gives each of some cells a digit of its own, moving earlier cells to another of their options where need be.
struct Matching {
    std::array<DigitSet, kMaxDigits + 1> optionsOfOwner{}; ///< By digit.
    std::array<int, kMaxDigits + 1> owner{};
    DigitSet taken;
    DigitSet tried;

    bool seat(int index, DigitSet options)
    {
        Digit digit = 0;
        if (const DigitSet free = options - taken; free.any()) {
            digit = free.first();
        }
        while (digit == 0 && (options - tried).any()) {
            const Digit wanted = (options - tried).first();
            tried.insert(wanted);
            digit = seat(owner[wanted], optionsOfOwner[wanted]) ? wanted : 0;
        }
        if (digit != 0) {
            taken.insert(digit);
            owner[digit] = index;
            optionsOfOwner[digit] = options;
        }
        return digit != 0;
    }
};

} // namespace

/// Looks for one filling at a time, each through a candidate that no earlier filling has vouched for.
class SumFilter::Witnesses {
public:
    Witnesses(const SumFilter& sum, const Marks& marks, Options& vouched) : sum_(sum), vouched_(vouched)
    {
        for (int index = 0; index < sum.count_; ++index) {
            options_[index] = marks[sum.terms_[index].cell];
        }
    }

    void vouchForAll()
    {
        for (int index = 0; index < sum_.count_; ++index) {
            for (const Digit digit : DigitSet(options_[index])) {
                options_[index] = {digit};
                if (!vouched_[index].contains(digit) && boundRests()) {
                    complete(0, sum_.total_);
                }
            }
            options_[index] = vouched_[index];
        }
    }

private:
    bool boundRests()
    {
        for (int index = sum_.count_ - 1; index >= 0; --index) {
            if (options_[index].empty()) {
                return false;
            }
            const auto [least, most] = rangeOf(sum_.terms_[index], options_[index]);
            least_[index] = least_[index + 1] + least;
            most_[index] = most_[index + 1] + most;
        }
        return true;
    }

    bool complete(int index, int rest)
    {
        if (rest < least_[index] || rest > most_[index]) {
            return false;
        }
        if (index == sum_.count_) {
            return true;
        }
        const Term& term = sum_.terms_[index];
        DigitSet options = options_[index];
        for (const int earlier : term.earlierPeers) {
            options.erase(chosen_[earlier]);
        }
        for (const Digit digit : options) {
            chosen_[index] = digit;
            if (complete(index + 1, rest - term.weight * digit)) {
                vouched_[index].insert(digit);
                return true;
            }
        }
        return false;
    }

    const SumFilter& sum_;
    Options& vouched_;
    Options options_{};
    std::array<Digit, kMostCells> chosen_{};
    std::array<int, kMostCells + 1> least_{};
    std::array<int, kMostCells + 1> most_{};
};

SumFilter::SumFilter(const Puzzle& puzzle, const Sum& sum) : cells_(sum.cells), total_(sum.total), isGroup_(sum.isGroup)
{
    assert(sum.cells.size() <= kMostCells && sum.cells.containsAll(sum.minus | sum.tens));
    assert(!isGroup_ || (sum.minus | sum.tens).empty());
    for (const Cell cell : sum.cells) {
        Term& term = terms_[count_];
        term.cell = cell;
        if (!isGroup_) {
            term.weight = sum.weightOf(cell);
            term.earlierPeers = filtered(SmallSet<0>::lowest(count_), [&](int earlier) {
                return puzzle.peers(cell).contains(terms_[earlier].cell);
            });
        }
        ++count_;
    }
    if (isGroup_) {
        combinations_ = combinationsOf(puzzle.size(), count_, total_);
    }
}

std::pair<int, int> SumFilter::rangeOf(const Term& term, DigitSet digits)
{
    return std::minmax({term.weight * digits.first(), term.weight * digits.last()});
}

bool SumFilter::fits(DigitSet combination, DigitSet available, const Marks& marks) const
{
    return available.containsAll(combination) &&
           std::ranges::all_of(terms(), [&](const Term& term) { return combination.intersects(marks[term.cell]); });
}

bool SumFilter::narrow(Marks& marks, CellSet& changed) const
{
    return isGroup_ ? narrowByCombinations(marks, changed) : narrowByBounds(marks, changed);
}

bool SumFilter::narrowByCombinations(Marks& marks, CellSet& changed) const
{
    DigitSet once;
    DigitSet twice;
    for (const Term& term : terms()) {
        twice |= once & marks[term.cell];
        once |= marks[term.cell];
    }
    DigitSet possible;
    DigitSet required = once;
    for (const DigitSet combination : combinations_) {
        if (fits(combination, once, marks)) {
            possible |= combination;
            required &= combination;
        }
    }
    const DigitSet withOnePlace = required - twice;
    return std::ranges::all_of(terms(), [&](const Term& term) {
        const DigitSet own = marks[term.cell] & withOnePlace;
        return (own.empty() || own.isSingle()) &&
               keepOnly(own.empty() ? possible : own & possible, term.cell, marks, changed);
    });
}

bool SumFilter::narrowByBounds(Marks& marks, CellSet& changed) const
{
    // How far the terms can fall below the total, and rise above it.
    int below = total_;
    int above = -total_;
    for (const Term& term : terms()) {
        const auto [least, most] = rangeOf(term, marks[term.cell]);
        below -= least;
        above += most;
    }
    return below >= 0 && above >= 0 && std::ranges::all_of(terms(), [&](const Term& term) {
               const DigitSet digits = marks[term.cell];
               const int down = term.weight > 0 ? above / term.weight : below / -term.weight;
               const int up = term.weight > 0 ? below / term.weight : above / -term.weight;
               return keepOnly(digitsBetween(digits.last() - down, digits.first() + up), term.cell, marks, changed);
           });
}

// Given one arrangement, a cell can take another digit if that digit's owner can move on, and so on round to its own.
bool SumFilter::addArrangements(DigitSet combination, const Marks& marks, Options& used) const
{
    Matching matching;
    for (int index = 0; index < count_; ++index) {
        matching.tried = {};
        if (!matching.seat(index, marks[terms_[index].cell] & combination)) {
            return false;
        }
    }
    std::array<DigitSet, kMaxDigits + 1> reach = matching.optionsOfOwner;
    for (const Digit via : combination) {
        for (const Digit from : combination) {
            reach[from] |= reach[from].contains(via) ? reach[via] : DigitSet();
        }
    }
    for (const Digit own : combination) {
        used[matching.owner[own]] |=
            filtered(matching.optionsOfOwner[own], [&](Digit other) { return reach[other].contains(own); });
    }
    return true;
}

Fillings SumFilter::fillings(const Marks& marks, DigitSet required, std::span<const DigitSet> excluded) const
{
    Fillings found;
    Options used{};
    DigitSet available;
    for (const Term& term : terms()) {
        available |= marks[term.cell];
    }
    for (const DigitSet combination : combinations_) {
        if (combination.containsAll(required) && fits(combination, available, marks) &&
            std::ranges::count(excluded, combination) == 0 && addArrangements(combination, marks, used)) {
            assert(found.combinationCount_ < Fillings::kMostCombinations);
            found.combinations_[found.combinationCount_++] = combination;
        }
    }
    if (!isGroup_) {
        Witnesses(*this, marks, used).vouchForAll();
    }
    for (int index = 0; index < count_; ++index) {
        for (const Digit digit : marks[terms_[index].cell] - used[index]) {
            found.unused_.push_back({terms_[index].cell, digit});
        }
    }
    return found;
}

DigitSet Fillings::certainDigits() const
{
    DigitSet certain = combinations_[0];
    for (const DigitSet combination : combinations()) {
        certain &= combination;
    }
    return certain;
}

DigitSet Fillings::possibleDigits() const
{
    DigitSet possible;
    for (const DigitSet combination : combinations()) {
        possible |= combination;
    }
    return possible;
}

Sum openPartOf(const Sum& sum, const CandidateGrid& position)
{
    Sum open = sum;
    for (const Cell cell : sum.cells - position.openCells()) {
        open.total -= sum.weightOf(cell) * position.digits()[cell];
    }
    open.cells &= position.openCells();
    open.minus &= open.cells;
    open.tens &= open.cells;
    if (open.minus.any() && open.minus == open.cells) {
        open.minus = {};
        open.total = -open.total;
    }
    return open;
}

std::vector<DigitSet> openCombinations(const Sum& group, const Grid& digits, int size)
{
    assert(group.isGroup);
    const DigitSet placed = digits.digitsIn(group.cells);
    std::vector<DigitSet> found;
    std::ranges::copy_if(
        combinationsOf(size, digits.cellsWith(0, group.cells).size(), group.total - digits.sumIn(group.cells)),
        std::back_inserter(found), [&](DigitSet combination) { return !combination.intersects(placed); });
    return found;
}

} // namespace nonet::inline NONET_WIDTH
