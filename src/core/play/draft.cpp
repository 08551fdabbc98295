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
    return {
        .variant = variant, .size = size, .regions = variant == Variant::Jigsaw ? std::optional(Grid()) : std::nullopt};
}

Draft Draft::of(const Puzzle& puzzle, const Grid& written)
{
    Draft draft{puzzle.variant(), puzzle.size(), puzzle.givens(), written, std::nullopt, puzzle.cages()};
    if (puzzle.geometry().regionLabels() != draft.board().regionLabels()) {
        draft.regions = gridOfLabels(puzzle.geometry().regionLabels());
    }
    return draft;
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
        return Puzzle(Geometry::classic(size), cages, givens);
    }
    if (regionCells(0).any() || faultyRegions().any()) {
        return std::nullopt;
    }
    std::vector<int> labels;
    for (const Cell cell : board().allCells()) {
        labels.push_back((*regions)[cell] - 1);
    }
    return Puzzle(Geometry::withRegions(size, labels), cages, givens);
}

Puzzle Draft::sketch() const
{
    std::optional<Puzzle> whole = puzzle();
    return whole ? std::move(*whole) : Puzzle(Geometry::withRegions(size, Geometry::boxLabels(size, 1)), cages, givens);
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
    regions = regions ? std::nullopt : std::optional(gridOfLabels(Geometry::boxLabels(size, kStandingHeight)));
}

} // namespace nonet
