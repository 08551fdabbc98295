#include "core/play/draft.h"

#include <algorithm>

namespace nonet {
namespace {

Grid gridOfLabels(const std::vector<int>& labels)
{
    Grid grid;
    for (Cell cell = 0; cell < std::ssize(labels); ++cell) {
        grid.set(cell, labels[cell] + 1);
    }
    return grid;
}

} // namespace

Draft Draft::blank(Variant variant, int size)
{
    Draft draft{variant, size};
    if (draft.takes<Regions>()) {
        draft.regions = Grid();
    }
    return draft;
}

Draft Draft::of(const Puzzle& puzzle, const Grid& written)
{
    Draft draft{variantOf(puzzle.ruleset()), puzzle.size(), puzzle.givens(), written};
    for (const Rule& rule : puzzle.ruleset().rules) {
        std::visit(Overloaded{[&](const Regions& own) { draft.regions = gridOfLabels(own.labels); },
                              [&](const Cage& cage) { draft.cages.push_back(cage); }},
                   rule);
    }
    return draft;
}

Puzzle Draft::withRegions(std::vector<int> labels) const
{
    Ruleset ruleset{board().layout(), {cages.begin(), cages.end()}};
    ruleset.rules.emplace_back(Regions{std::move(labels)});
    return Puzzle(ruleset, givens);
}

DigitSet Draft::faultyRegions() const
{
    return filtered(board().allDigits(), [&](int region) {
        const CellSet cells = regionCells(region);
        return cells.any() && (cells.size() != size || !board().isConnected(cells));
    });
}

std::optional<Puzzle> Draft::puzzle() const
{
    if (!regions) {
        return withRegions(board().regionLabels());
    }
    if (regionCells(0).any() || faultyRegions().any()) {
        return std::nullopt;
    }
    std::vector<int> labels;
    for (const Cell cell : board().allCells()) {
        labels.push_back((*regions)[cell] - 1);
    }
    return withRegions(labels);
}

Puzzle Draft::sketch() const
{
    std::optional<Puzzle> whole = puzzle();
    return whole ? std::move(*whole) : withRegions(board().layout().boxLabels(1));
}

void Draft::setCage(CellSet cells, int sum)
{
    removeCages(cells);
    cages.insert(std::ranges::find_if(cages, [&](const Cage& cage) { return cage.cells.first() > cells.first(); }),
                 {sum, cells});
}

void Draft::removeCages(CellSet touching)
{
    std::erase_if(cages, [&](const Cage& cage) { return cage.cells.intersects(touching); });
}

bool Draft::shiftRow(Cell from, int direction)
{
    const CellSet row = board().cellsOf(board().houseOf(from, HouseKind::Row));
    const CellSet moving = filtered(row & givens.filledCells(), [&](Cell cell) { return cell >= from; });
    Grid shifted = givens;
    for (const Cell cell : moving) {
        shifted.set(cell, 0);
    }
    for (const Cell cell : moving) {
        const int column = board().columnOf(cell) + direction;
        if (column < 0 || column >= size || shifted[cell + direction] != 0) {
            return false;
        }
        shifted.set(cell + direction, givens[cell]);
    }
    for (const Cell cell : moving) {
        written.set(cell + direction, 0);
    }
    givens = shifted;
    return true;
}

void Draft::turnBoxes()
{
    constexpr int kStandingHeight = 3;
    regions = regions ? std::nullopt : std::optional(gridOfLabels(board().layout().boxLabels(kStandingHeight)));
}

} // namespace nonet
