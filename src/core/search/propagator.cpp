#include "core/search/propagator.h"

#include <algorithm>

namespace nonet::NONET_WIDTH {
namespace {

// Longer equations cost more to check than they prune.
constexpr int kMostCellsInBoundedSum = 5;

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
    sums_.reserve(puzzle.constraints().sums.size() + geometry.allHouses().size());
    for (const Sum& sum : puzzle.constraints().sums) {
        sums_.emplace_back(puzzle, sum);
    }
    for (const HouseId house : geometry.allHouses()) {
        sums_.emplace_back(puzzle, Sum::group(geometry.cellsOf(house), geometry.houseSum()));
    }
    std::vector<Sum> bounded;
    for (const HouseSum& sum : puzzle.houseSums()) {
        const CellSet cells = sum.innies | sum.outies;
        const bool allDiffer =
            filtered(cells, [&](Cell cell) { return puzzle.peers(cell).with(cell).containsAll(cells); }) == cells;
        if (allDiffer && (sum.innies.empty() || sum.outies.empty())) {
            sums_.emplace_back(puzzle, Sum::group(cells, sum.outies.empty() ? sum.total : -sum.total));
        } else if (cells.size() <= kMostCellsInBoundedSum) {
            bounded.push_back(sum.equation());
        }
    }
    // Groups prune more, so they go first.
    for (const Sum& sum : bounded) {
        sums_.emplace_back(puzzle, sum);
    }
}

Domains Propagator::start() const
{
    Domains state;
    state.open = state.changed = puzzle_.geometry().allCells();
    for (const Cell cell : state.open) {
        state.digits[cell] =
            puzzle_.isGiven(cell) ? DigitSet::of(puzzle_.givens()[cell]) : puzzle_.geometry().allDigits();
    }
    for (const Domain& domain : puzzle_.constraints().domains) {
        for (const Cell cell : domain.cells) {
            state.digits[cell] &= domain.digits;
        }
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
        if (!narrowPairs(changed, state)) {
            return false;
        }
        for (const SumFilter& sum : sums_) {
            if (sum.cells().intersects(changed) && !sum.narrow(state.digits, state.changed)) {
                conflict_ = sum.cells();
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
        if (digit.empty()) {
            conflict_ = {cell};
            return false;
        }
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

bool Propagator::narrowPairs(CellSet changed, Domains& state)
{
    for (const Pair& pair : puzzle_.constraints().pairs) {
        for (const int end : {0, 1}) {
            if (changed.contains(pair.ends[end]) &&
                !state.keep(pair.ends[1 - end], pair.partnersOf(end, state.digits[pair.ends[end]]))) {
                conflict_ = pair.cells();
                return false;
            }
        }
    }
    return true;
}

} // namespace nonet::NONET_WIDTH
