#include "support/puzzles.h"

#include "core/search/solver.h"
#include "support/catch.h"

namespace nonet::test {
namespace {

class Mixer {
public:
    Mixer(int size, int seed)
        : random_(seed), board_(Geometry::classic(size)), ruleset_(Puzzle::classic(size).ruleset())
    {
        const std::vector<std::vector<Rule>> peers{{},
                                                   {Diagonal{seed % 2 == 0}},
                                                   {AntiChess{AntiChess::Piece::Knight}},
                                                   {AntiChess{AntiChess::Piece::King}},
                                                   {ExtraHouse{extraCells()}}};
        ruleset_.rules = peers[seed % peers.size()];
        solution_ = must(randomSolution(Puzzle(ruleset_), random_, kDefaultGuessLimit));
    }

    RatedPuzzle run()
    {
        for (const Relation relation :
             {Relation::Less, Relation::Consecutive, Relation::Double, Relation::SumFive, Relation::SumTen}) {
            addEdgeMarks(relation);
        }
        for (int count = 0; count < 3; ++count) {
            const Cell cell = random_.pick(board_.allCells());
            ruleset_.rules.emplace_back(Parity{solution_[cell] % 2 == 1, cell});
        }
        for (int count = 0; count < 2; ++count) {
            addThermometer();
            addArrow(1 + random_.below(4) / 3);
        }
        const std::vector<Cell> pair = walk(2);
        ruleset_.rules.emplace_back(Cage{solution_.sumIn(cellSetOf(pair)) * random_.below(2), cellSetOf(pair)});
        return {Puzzle(ruleset_, solution_), solution_};
    }

private:
    /// The first cell of every box.
    CellSet extraCells() const
    {
        CellSet cells;
        for (const HouseId box : board_.houses(HouseKind::Region)) {
            cells.insert(board_.cellsOf(box).first());
        }
        return cells;
    }

    std::vector<Cell> walk(int length)
    {
        std::vector<Cell> cells{random_.pick(board_.allCells())};
        while (std::ssize(cells) < length && (board_.neighbours({cells.back()}) - cellSetOf(cells)).any()) {
            cells.push_back(random_.pick(board_.neighbours({cells.back()}) - cellSetOf(cells)));
        }
        return cells;
    }

    void addEdgeMarks(Relation relation)
    {
        const bool all = relation != Relation::Less && random_.below(5) == 0;
        for (const Cell cell : board_.allCells()) {
            for (const Cell other : board_.neighbours({cell})) {
                if (areRelated(relation, solution_[cell], solution_[other]) && (all || random_.below(30) == 0)) {
                    ruleset_.rules.emplace_back(EdgeMark{relation, {cell, other}});
                }
            }
        }
        if (all) {
            ruleset_.rules.emplace_back(Unmarked{{relation}});
        }
    }

    void addThermometer()
    {
        for (;;) {
            const std::vector<Cell> cells = walk(3 + random_.below(3));
            if (std::ranges::is_sorted(cells, {}, [this](Cell cell) { return solution_[cell]; })) {
                ruleset_.rules.emplace_back(Thermometer{cells});
                return;
            }
        }
    }

    void addArrow(int circleCells)
    {
        for (int tries = 0; tries < 2000; ++tries) {
            const std::vector<Cell> cells = walk(circleCells + 2 + random_.below(2));
            const Arrow arrow{{cells.begin(), cells.begin() + circleCells}, {cells.begin() + circleCells, cells.end()}};
            const int number = circleCells == 1 ? solution_[cells[0]] : 10 * solution_[cells[0]] + solution_[cells[1]];
            if (solution_.sumIn(cellSetOf(arrow.shaft)) == number) {
                ruleset_.rules.emplace_back(arrow);
                return;
            }
        }
    }

    Random random_;
    const Geometry& board_;
    Ruleset ruleset_;
    Grid solution_;
};

} // namespace

RatedPuzzle mixedPuzzle(int size, int seed)
{
    return Mixer(size, seed).run();
}

} // namespace nonet::test
