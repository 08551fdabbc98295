#pragma once

#include "core/logic/position.h"
#include "core/logic/rated_puzzle.h"
#include "core/model/random.h"

#include <QString>

#include <functional>

namespace nonet::test {

inline const QString kEasyLine = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// Arto Inkala's puzzle of 2012.
inline const QString kInkalaLine = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

constexpr Cell at(int row, int column, int size = kClassicSize)
{
    return (row - 1) * size + column - 1;
}

Puzzle puzzleOf(const QString& text);
RatedPuzzle ratedOf(const QString& text);
/// The same for the same arguments.
RatedPuzzle sample(const Kind& kind, int index = 0);
/// Of one variant each.
std::vector<Kind> offeredKinds();
/// Every two variants that are offered together, on levels that take turns.
std::vector<Kind> offeredCombinations();

/// A full grid under a chance mix of rules that it meets, unlike any that the generator would make: marks share edges
/// with cages, and lines cross.
RatedPuzzle mixedPuzzle(int size, int seed);
/// Takes givens out while a short search still proves the solution to be the only one.
RatedPuzzle dug(const RatedPuzzle& full, int guesses, Random random);
/// Dug at random for as long as it stays unique, whatever that does to its difficulty.
RatedPuzzle minimalPuzzle(Variant variant, int size, int seed);

/// Calls visit(position, step) along the ladder's path.
void walkPath(const RatedPuzzle& rated, const std::function<void(const Position&, const Step&)>& visit);

} // namespace nonet::test
