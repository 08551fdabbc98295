#include "generator/grids.h"

#include "core/search/solver.h"

#include <algorithm>

namespace nonet::NONET_WIDTH {
namespace {

// Some regions allow no solution, and proving that can take very long: drawing others is cheaper.
constexpr std::int64_t kGuessesForRegions = 400;
constexpr int kTradesPerCell = 12;

/// Connected, and no thin snake: it has a 2x2 block, unless regions are too small to choose.
bool isPleasant(const Geometry& board, CellSet region)
{
    int innerEdges = 0;
    for (const Cell cell : region) {
        innerEdges += (board.neighbours({cell}) & region).size();
    }
    const bool hasBlock = innerEdges / 2 >= region.size() || board.size() == kBoardSizes.front();
    const bool isLine = (board.housesHolding(region) - board.houses(HouseKind::Region)).any();
    return hasBlock && !isLine && board.isConnected(region);
}

/// Starts from the boxes, and lets neighbouring regions trade cells.
Regions randomRegions(const Geometry& boxes, Random& random)
{
    std::vector<int> labels = boxes.regionLabels();
    std::vector<CellSet> regions;
    for (const HouseId box : boxes.houses(HouseKind::Region)) {
        regions.push_back(boxes.cellsOf(box));
    }
    for (int trade = 0; trade < kTradesPerCell * boxes.cellCount(); ++trade) {
        CellSet& mine = regions[random.below(static_cast<int>(regions.size()))];
        const Cell taken = random.pick(boxes.neighbours(mine));
        CellSet& theirs = regions[labels[taken]];
        const CellSet offers = boxes.neighbours(theirs.without(taken)) & mine;
        if (offers.empty()) {
            continue;
        }
        const Cell given = random.pick(offers);
        if (isPleasant(boxes, mine.with(taken).without(given)) &&
            isPleasant(boxes, theirs.with(given).without(taken))) {
            mine = mine.with(taken).without(given);
            theirs = theirs.with(given).without(taken);
            std::swap(labels[taken], labels[given]);
        }
    }
    return {labels};
}

} // namespace

std::optional<Puzzle> randomFullGrid(const Kind& kind, Random& random, const Cancel& cancel)
{
    const Puzzle plain(Ruleset{layoutOf(kind), {}});
    const bool irregular = presetOf(kind.variant).ruleset.has<Regions>();
    while (!cancel.requested()) {
        const Puzzle empty =
            irregular ? Puzzle({plain.ruleset().layout, {randomRegions(plain.geometry(), random)}}) : plain;
        if (irregular && empty.geometry().hasBoxes()) {
            continue;
        }
        if (const auto solution = randomSolution(empty, random, kGuessesForRegions)) {
            return empty.withGivens(*solution);
        }
    }
    return std::nullopt;
}

} // namespace nonet::NONET_WIDTH
