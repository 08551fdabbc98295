#include "core/model/clashes.h"

#include "core/model/sum_filter.h"

namespace nonet::NONET_WIDTH {
namespace {

class ClashFinder {
public:
    ClashFinder(const Puzzle& puzzle, const Grid& digits)
        : puzzle_(puzzle), digits_(digits), filled_(digits.filledCells())
    {
        for (const Cell cell : puzzle.geometry().allCells()) {
            options_[cell] = filled_.contains(cell) ? DigitSet{digits[cell]} : puzzle.geometry().allDigits();
        }
    }

    std::vector<Clash> run()
    {
        for (const HouseId house : puzzle_.geometry().allHouses()) {
            checkRepeats(puzzle_.geometry().cellsOf(house), Reason::of(house));
        }
        const auto inHouses = std::ssize(clashes_);
        const auto& [houses, distincts, domains, pairs, sums] = puzzle_.constraints();
        checkAll(distincts, Reason::Type::Distinct);
        checkAll(domains, Reason::Type::Domain);
        checkAll(pairs, Reason::Type::Pair);
        checkAll(sums, Reason::Type::Sum);
        std::ranges::stable_sort(clashes_.begin() + inHouses, clashes_.end(), {},
                                 [&](const Clash& clash) { return puzzle_.ruleOf(clash.reason); });
        return std::move(clashes_);
    }

private:
    template <typename Constraint>
    void checkAll(const std::vector<Constraint>& constraints, Reason::Type type)
    {
        for (int index = 0; index < std::ssize(constraints); ++index) {
            check(constraints[index], {type, index});
        }
    }

    void checkRepeats(CellSet group, Reason reason)
    {
        for (const Digit digit : digits_.digitsIn(group)) {
            if (const CellSet cells = digits_.cellsWith(digit, group); !cells.isSingle()) {
                clashes_.push_back({reason, cells, digit});
            }
        }
    }

    void check(const Distinct& distinct, Reason reason) { checkRepeats(distinct.cells, reason); }

    void check(const Domain& domain, Reason reason)
    {
        for (const Cell cell : domain.cells& filled_) {
            if (!domain.digits.contains(digits_[cell])) {
                clashes_.push_back({reason, {cell}, digits_[cell]});
            }
        }
    }

    void check(const Pair& pair, Reason reason)
    {
        if (!pair.partnersOf(0, options_[pair.ends[0]]).intersects(options_[pair.ends[1]])) {
            blame(pair.cells(), reason);
        }
    }

    void check(const Sum& sum, Reason reason)
    {
        // A repeat has been named already, and says more.
        if (sum.isGroup && digits_.digitsIn(sum.cells).size() < (sum.cells & filled_).size()) {
            return;
        }
        Marks options = options_;
        if (CellSet changed; !SumFilter(puzzle_, sum).narrow(options, changed)) {
            blame(sum.cells, reason);
        }
    }

    void blame(CellSet cells, Reason reason)
    {
        clashes_.push_back({reason, cells.intersects(filled_) ? cells & filled_ : cells});
    }

    const Puzzle& puzzle_;
    const Grid& digits_;
    CellSet filled_;
    Marks options_{};
    std::vector<Clash> clashes_;
};

} // namespace

std::vector<Clash> findClashes(const Puzzle& puzzle, const Grid& digits)
{
    return ClashFinder(puzzle, digits).run();
}

CellSet clashingCells(const Puzzle& puzzle, const Grid& digits)
{
    CellSet cells;
    for (const Clash& clash : findClashes(puzzle, digits)) {
        cells |= clash.cells;
    }
    return cells;
}

} // namespace nonet::NONET_WIDTH
