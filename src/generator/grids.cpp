#include "generator/grids.h"

#include "core/search/solver.h"

#include <algorithm>

namespace nonet {
namespace {

// Some layouts have no solution, and proving that can take very long: drawing another is cheaper.
constexpr std::int64_t kGuessesForALayout = 400;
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
std::shared_ptr<const Geometry> randomLayout(int size, Random& random)
{
    const auto boxes = Geometry::classic(size);
    std::vector<int> labels = boxes->regionLabels();
    std::vector<CellSet> regions;
    for (const House box : boxes->houses(HouseKind::Region)) {
        regions.push_back(boxes->cellsOf(box));
    }
    for (int trade = 0; trade < kTradesPerCell * boxes->cellCount(); ++trade) {
        CellSet& mine = regions[random.below(size)];
        const Cell taken = random.pick(boxes->neighbours(mine));
        CellSet& theirs = regions[labels[taken]];
        const CellSet offers = boxes->neighbours(theirs.without(taken)) & mine;
        if (offers.empty()) {
            continue;
        }
        const Cell given = random.pick(offers);
        if (isPleasant(*boxes, mine.with(taken).without(given)) &&
            isPleasant(*boxes, theirs.with(given).without(taken))) {
            mine = mine.with(taken).without(given);
            theirs = theirs.with(given).without(taken);
            std::swap(labels[taken], labels[given]);
        }
    }
    return Geometry::withRegions(size, labels);
}

} // namespace

Puzzle randomFullGrid(Variant variant, int size, Random& random)
{
    while (true) {
        const Puzzle empty(variant == Variant::Jigsaw ? randomLayout(size, random) : Geometry::classic(size));
        if (variant == Variant::Jigsaw && empty.geometry().hasBoxes()) {
            continue;
        }
        if (const auto solution = randomSolution(empty, random, kGuessesForALayout)) {
            return empty.withGivens(*solution);
        }
    }
}

} // namespace nonet
