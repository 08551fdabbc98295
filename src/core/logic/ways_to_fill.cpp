#include "core/logic/ways_to_fill.h"

#include "core/model/sum_filter.h"

namespace nonet::NONET_WIDTH {
namespace {

constexpr int kMostOpenCells = 6;

class Filler {
public:
    Filler(const Position& position, int rule, int limit, DigitSet banned)
        : position_(position), pairs_(position.puzzle().constraints().pairsOf(rule)), limit_(limit), banned_(banned),
          cells_(cellsOfRule(position.puzzle().ruleset().rules[rule])), grid_(position.digits())
    {
        const std::vector<Sum>& sums = position.puzzle().constraints().sums;
        if (const auto own = std::ranges::find(sums, rule, &Sum::rule); own != sums.end()) {
            sum_ = &*own;
        }
    }

    std::vector<Grid> run()
    {
        fill(cells_ & position_.openCells());
        return std::move(ways_);
    }

private:
    DigitSet optionsOf(Cell cell) const
    {
        if (grid_[cell] != 0) {
            return DigitSet::of(grid_[cell]);
        }
        DigitSet options = position_.candidates(cell) - banned_ - grid_.digitsIn(position_.peers(cell) & cells_);
        for (const Pair& pair : pairs_) {
            if (const int other = pair.ends[0] == cell ? 1 : 0;
                pair.ends[1 - other] == cell && grid_[pair.ends[other]] != 0) {
                options &= pair.partners[other][grid_[pair.ends[other]]];
            }
        }
        return options;
    }

    bool canMakeSum() const
    {
        int least = 0;
        int most = 0;
        for (const Cell cell : cells_) {
            const DigitSet options = optionsOf(cell);
            if (options.empty()) {
                return false;
            }
            const int weight = sum_->weightOf(cell);
            least += weight * (weight > 0 ? options.first() : options.last());
            most += weight * (weight > 0 ? options.last() : options.first());
        }
        return least <= sum_->total && sum_->total <= most;
    }

    void fill(CellSet open)
    {
        if (std::ssize(ways_) == limit_ || (sum_ != nullptr && !canMakeSum())) {
            return;
        }
        if (open.empty()) {
            ways_.push_back(grid_);
            return;
        }
        for (const Digit digit : optionsOf(open.first())) {
            grid_.set(open.first(), digit);
            fill(open.withoutFirst());
        }
        grid_.set(open.first(), 0);
    }

    const Position& position_;
    std::span<const Pair> pairs_;
    const Sum* sum_ = nullptr;
    int limit_;
    DigitSet banned_;
    CellSet cells_;
    Grid grid_;
    std::vector<Grid> ways_;
};

} // namespace

bool canListWays(const Position& position, int rule)
{
    const Rule& own = position.puzzle().ruleset().rules[rule];
    if (!std::holds_alternative<EdgeMark>(own) && !std::holds_alternative<Thermometer>(own) &&
        !std::holds_alternative<Arrow>(own)) {
        return false;
    }
    const int open = (CellSet(cellsOfRule(own)) & position.openCells()).size();
    return open >= 2 && open <= kMostOpenCells;
}

std::vector<Grid> waysToFill(const Position& position, int rule, int limit, DigitSet banned)
{
    return Filler(position, rule, limit, banned).run();
}

} // namespace nonet::NONET_WIDTH
