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

/// One of the three patterns that are known as centre dot, asterisk and girandola: the middle cell of a 9x9, and two
/// cells with their quarter turns.
ExtraHouse randomExtraHouse(const Geometry& board, Random& random)
{
    constexpr auto kShadings =
        std::to_array<std::array<Place, 2>>({{{{1, 1}, {1, 4}}}, {{{2, 2}, {1, 4}}}, {{{0, 0}, {1, 4}}}});
    ExtraHouse house{{board.cellCount() / 2}};
    for (Place place : kShadings[random.below(kShadings.size())]) {
        for (int turn = 0; turn < 4; ++turn) {
            house.cells.insert(board.cellAt(place.row, place.column));
            place = {place.column, board.size() - 1 - place.row};
        }
    }
    return house;
}

} // namespace

std::optional<Puzzle> randomFullGrid(const Kind& kind, Random& random, const Cancel& cancel)
{
    const Puzzle bare = Puzzle::withoutRules(layoutOf(kind));
    const Geometry& boxes = bare.geometry();
    const bool irregular = kind.variants.has(Variant::Jigsaw);
    const std::int64_t guesses = kGuessesForRegions * std::max(1, boxes.cellCount() / kClassicCells);
    while (!cancel.requested()) {
        Ruleset ruleset = fixedRulesOf(kind.variants, kind.size);
        if (irregular) {
            ruleset.rules.emplace_back(randomRegions(boxes, random));
        }
        if (kind.variants.has(Variant::ExtraRegions)) {
            ruleset.rules.emplace_back(randomExtraHouse(boxes, random));
        }
        const Puzzle empty(ruleset);
        if (irregular && empty.geometry().hasBoxes()) {
            continue;
        }
        if (const auto solution = randomSolution(empty, random, guesses)) {
            return empty.withGivens(*solution);
        }
    }
    return std::nullopt;
}

} // namespace nonet::NONET_WIDTH
