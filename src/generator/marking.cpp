#include "generator/marking.h"

#include "generator/line_drawing.h"

namespace nonet::NONET_WIDTH {
namespace {

constexpr int kPercentOfParityCells = 45;
constexpr int kPercentOfSomeMarks = 60;

/// In a pattern that survives a half turn.
void addParities(const Puzzle& full, CellSet free, Random& random, std::vector<Rule>& rules)
{
    const Geometry& board = full.geometry();
    CellSet marked;
    while (free.any() && marked.size() * 100 < kPercentOfParityCells * board.cellCount()) {
        const Cell cell = random.pick(free);
        marked |= CellSet{cell, board.mirrorOf(cell)} & free;
        free -= marked;
    }
    for (const Cell cell : marked) {
        rules.emplace_back(Parity{full.givens()[cell] % 2 == 1, cell});
    }
}

/// As newspapers print them: a sign on the edges within a region, and the dots or letters that are true.
void addEdgeMarks(const Puzzle& full, Relations relations, bool all, Random& random, std::vector<Rule>& rules)
{
    const Geometry& board = full.geometry();
    for (const Cell cell : board.allCells()) {
        for (const Cell other : board.neighbours({cell})) {
            const Relations holding = filtered(relations, [&](Relation relation) {
                const bool isItsPlace =
                    relation == Relation::Less ? board.regionOf(cell) == board.regionOf(other) : cell < other;
                return isItsPlace && areRelated(relation, full.givens()[cell], full.givens()[other]);
            });
            // Between a 1 and a 2, either dot is true.
            if (holding.any() && (all || random.below(100) < kPercentOfSomeMarks)) {
                rules.emplace_back(EdgeMark{random.pick(holding), {cell, other}});
            }
        }
    }
}

} // namespace

Puzzle withMarks(const Puzzle& full, const Kind& kind, Random& random)
{
    Ruleset ruleset = full.ruleset();
    const CellSet onLines = drawLines(full, kind, random, ruleset.rules);
    if (kind.variants.has(Variant::OddEven)) {
        addParities(full, full.geometry().allCells() - onLines, random, ruleset.rules);
    }
    if (const Relations relations = relationsOf(kind.variants); relations.any()) {
        // All marks would leave a second rule nothing to do, and all dots of both colours leave no hard step.
        const bool all = kind.variants.count() == 1 && (relations != kDots || kind.level < Level::Hard);
        addEdgeMarks(full, relations, all, random, ruleset.rules);
        if (all) {
            ruleset.rules.emplace_back(Unmarked{relations.without(Relation::Less)});
        }
    }
    return ruleset == full.ruleset() ? full : Puzzle(ruleset, full.givens());
}

Puzzle withoutMarksOnGivens(const Puzzle& puzzle)
{
    Ruleset ruleset = puzzle.ruleset();
    const auto isOnAGiven = [&](const Rule& rule) {
        const auto* parity = std::get_if<Parity>(&rule);
        return parity != nullptr && puzzle.isGiven(parity->cell);
    };
    return std::erase_if(ruleset.rules, isOnAGiven) == 0 ? puzzle : Puzzle(ruleset, puzzle.givens());
}

} // namespace nonet::NONET_WIDTH
