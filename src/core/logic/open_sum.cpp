#include "core/logic/open_sum.h"

#include <utility>

namespace nonet {
namespace {

/// Looks for one solution at a time, each through a candidate that no earlier solution has vouched for.
class SumWitnesses {
public:
    SumWitnesses(const Puzzle& puzzle, const Marks& candidates, const OpenSum& sum) : total_(sum.total)
    {
        for (const Cell cell : sum.plus | sum.minus) {
            Term& term = terms_[count_];
            term = {cell, sum.plus.contains(cell) ? 1 : -1, candidates[cell]};
            for (int earlier = 0; earlier < count_; ++earlier) {
                if (puzzle.peers(cell).contains(terms_[earlier].cell)) {
                    term.earlierPeers.insert(earlier);
                }
            }
            ++count_;
        }
    }

    std::vector<Candidate> unused()
    {
        std::vector<Candidate> unused;
        for (Term& term : std::span(terms_).first(count_)) {
            const DigitSet all = term.options;
            for (const Digit digit : all) {
                if (term.vouched.contains(digit)) {
                    continue;
                }
                term.options = {digit};
                if (!boundRests() || !complete(0, total_)) {
                    unused.push_back({term.cell, digit});
                }
            }
            term.options = term.vouched;
        }
        return unused;
    }

private:
    struct Term {
        Cell cell = 0;
        int sign = 1;
        DigitSet options;
        SmallSet<0> earlierPeers;
        DigitSet vouched;
        Digit chosen = 0;
    };

    bool boundRests()
    {
        for (int index = count_ - 1; index >= 0; --index) {
            const Term& term = terms_[index];
            if (term.options.empty()) {
                return false;
            }
            least_[index] = least_[index + 1] + (term.sign > 0 ? term.options.first() : -term.options.last());
            most_[index] = most_[index + 1] + (term.sign > 0 ? term.options.last() : -term.options.first());
        }
        return true;
    }

    bool complete(int index, int rest)
    {
        if (rest < least_[index] || rest > most_[index]) {
            return false;
        }
        if (index == count_) {
            return true;
        }
        Term& term = terms_[index];
        DigitSet options = term.options;
        for (const int earlier : term.earlierPeers) {
            options.erase(terms_[earlier].chosen);
        }
        for (const Digit digit : options) {
            term.chosen = digit;
            if (complete(index + 1, rest - term.sign * digit)) {
                term.vouched.insert(digit);
                return true;
            }
        }
        return false;
    }

    int total_;
    int count_ = 0;
    std::array<Term, kMaxSize> terms_{};
    std::array<int, kMaxSize + 1> least_{};
    std::array<int, kMaxSize + 1> most_{};
};

} // namespace

OpenSum::OpenSum(const Position& position, const HouseSum& sum)
    : plus(sum.innies & position.openCells()), minus(sum.outies & position.openCells()),
      total(sum.total - position.digits().sumIn(sum.innies - plus) + position.digits().sumIn(sum.outies - minus))
{
    if (plus.empty()) {
        std::swap(plus, minus);
        total = -total;
    }
}

std::vector<Candidate> OpenSum::unusedCandidates(const Puzzle& puzzle, const Marks& candidates) const
{
    assert((plus | minus).size() <= kMaxSize);
    return SumWitnesses(puzzle, candidates, *this).unused();
}

} // namespace nonet
