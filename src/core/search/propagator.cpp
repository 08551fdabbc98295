#include "core/search/propagator.h"

#include <algorithm>

namespace nonet {
namespace {

// Longer equations cost more to check than they prune.
constexpr int kMostCellsInBoundedSum = 5;

DigitSet digitsBetween(int low, int high)
{
    return DigitSet::lowest(std::clamp(high, 0, kMaxSize)) - DigitSet::lowest(std::clamp(low - 1, 0, kMaxSize));
}

} // namespace

Grid Domains::toGrid() const
{
    Grid grid;
    for (Cell cell = 0; cell < kMaxCells && digits[cell].any(); ++cell) {
        grid.set(cell, digits[cell].first());
    }
    return grid;
}

Propagator::Propagator(const Puzzle& puzzle) : puzzle_(puzzle)
{
    const Geometry& geometry = puzzle.geometry();
    for (const Cage& cage : puzzle.cages()) {
        addGroup(cage.cells, cage.sum);
    }
    for (const House house : geometry.allHouses()) {
        addGroup(geometry.cellsOf(house), geometry.houseSum());
    }
    for (const HouseSum& sum : puzzle.houseSums()) {
        const CellSet cells = sum.innies | sum.outies;
        const bool allDiffer =
            filtered(cells, [&](Cell cell) { return puzzle.peers(cell).with(cell).containsAll(cells); }) == cells;
        if (allDiffer && (sum.innies.empty() || sum.outies.empty())) {
            addGroup(cells, sum.outies.empty() ? sum.total : -sum.total);
        } else if (cells.size() <= kMostCellsInBoundedSum) {
            sums_.push_back(sum);
        }
    }
}

void Propagator::addGroup(CellSet cells, int sum)
{
    groups_.push_back({cells, cells.toVector(), combinationsWithin(puzzle_.geometry().allDigits(), cells.size(), sum)});
}

Domains Propagator::start() const
{
    Domains state;
    state.open = state.changed = puzzle_.geometry().allCells();
    for (const Cell cell : state.open) {
        state.digits[cell] =
            puzzle_.isGiven(cell) ? DigitSet::of(puzzle_.givens()[cell]) : puzzle_.geometry().allDigits();
    }
    return state;
}

bool Propagator::propagate(Domains& state)
{
    while (state.changed.any()) {
        if (!placeSingles(state)) {
            return false;
        }
        const CellSet changed = state.changed;
        state.changed = {};
        for (const Group& group : groups_) {
            if (group.all.intersects(changed) && !narrowGroup(group, state)) {
                conflict_ = group.all;
                return false;
            }
        }
        for (const HouseSum& sum : sums_) {
            if ((sum.innies | sum.outies).intersects(changed) && !narrowByBounds(sum, state)) {
                conflict_ = sum.innies | sum.outies;
                return false;
            }
        }
    }
    return true;
}

bool Propagator::placeSingles(Domains& state)
{
    for (CellSet pending = state.changed & state.open; pending.any();) {
        const Cell cell = pending.first();
        pending.erase(cell);
        const DigitSet digit = state.digits[cell];
        if (!digit.isSingle()) {
            continue;
        }
        state.open.erase(cell);
        for (const Cell peer : puzzle_.peers(cell) & state.open) {
            if (!state.digits[peer].intersects(digit)) {
                continue;
            }
            if (!state.keep(peer, state.digits[peer] - digit)) {
                conflict_ = {cell, peer};
                return false;
            }
            pending.insert(peer);
        }
    }
    return true;
}

bool Propagator::narrowGroup(const Group& group, Domains& state)
{
    DigitSet once;
    DigitSet twice;
    for (const Cell cell : group.cells) {
        twice |= once & state.digits[cell];
        once |= state.digits[cell];
    }
    DigitSet possible;
    DigitSet required = once;
    for (const DigitSet combination : group.combinations) {
        if (once.containsAll(combination) &&
            std::ranges::all_of(group.cells, [&](Cell cell) { return combination.intersects(state.digits[cell]); })) {
            possible |= combination;
            required &= combination;
        }
    }
    const DigitSet withOnePlace = required - twice;
    return std::ranges::all_of(group.cells, [&](Cell cell) {
        const DigitSet own = state.digits[cell] & withOnePlace;
        return (own.empty() || own.isSingle()) && state.keep(cell, own.empty() ? possible : own & possible);
    });
}

bool Propagator::narrowByBounds(const HouseSum& sum, Domains& state)
{
    // How far the left side of the equation can fall below its total, and rise above it.
    int below = sum.total;
    int above = -sum.total;
    for (const Cell cell : sum.innies) {
        below -= state.digits[cell].first();
        above += state.digits[cell].last();
    }
    for (const Cell cell : sum.outies) {
        below += state.digits[cell].last();
        above -= state.digits[cell].first();
    }
    for (const Cell cell : sum.innies | sum.outies) {
        const bool isInnie = sum.innies.contains(cell);
        const DigitSet digits = state.digits[cell];
        if (!state.keep(cell, digitsBetween(digits.last() - (isInnie ? above : below),
                                            digits.first() + (isInnie ? below : above)))) {
            return false;
        }
    }
    return true;
}

} // namespace nonet
