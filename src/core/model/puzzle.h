#pragma once

#include "core/model/geometry.h"
#include "core/model/grid.h"
#include "core/model/house_sum.h"

#include <memory>
#include <mutex>

namespace nonet::NONET_WIDTH {

/// A ruleset, what it is lowered to, and givens. Copies share everything but the givens, so they are cheap.
class Puzzle {
public:
    /// An empty classic board.
    Puzzle() : Puzzle(classic(kClassicSize)) {}
    /// Cages must not overlap. Cells may be without one.
    explicit Puzzle(const Ruleset& ruleset, const Grid& givens = {});
    /// An empty grid with the usual boxes.
    static const Puzzle& classic(int size);
    /// The same for any layout. There is one for each, which lasts.
    static const Puzzle& withoutRules(const Layout& layout);

    const Ruleset& ruleset() const { return board_->ruleset; }
    const Geometry& geometry() const { return *board_->geometry; }
    const Constraints& constraints() const { return board_->constraints; }
    /// The sums that the rule of 45 implies.
    const std::vector<HouseSum>& houseSums() const;
    int size() const { return geometry().size(); }
    /// One grid with the usual boxes, and nothing else.
    bool isPlainClassic() const
    {
        return geometry().layout().isOneGrid() && constraints().houses.empty() && constraints().areHousesOnly();
    }

    /// Whether cells see each other through an extra house or a chess move.
    bool hasFurtherPeers() const { return board_->hasFurtherPeers; }

    const Grid& givens() const { return givens_; }
    bool isGiven(Cell cell) const { return givens_[cell] != 0; }
    Puzzle withGivens(const Grid& givens) const;

    /// Those with a sum, in reading order of their first cells.
    const std::vector<Cage>& cages() const { return board_->cages; }
    /// Null for a cell in none of those.
    const Cage* cageAt(Cell cell) const;

    /// The cells that cannot hold the digit of this one.
    CellSet peers(Cell cell) const { return board_->peers[cell]; }
    CellSet commonPeers(CellSet cells) const;
    /// For cells that each see all the others: a house if they share one.
    Reason whySeen(CellSet some, CellSet others) const;

    CellSet cellsOf(Reason reason) const;
    /// Null for what no single rule brings.
    const Rule* ruleOf(Reason reason) const;

    /// Whether every constraint that holds with one digit in `some` and another in `others` holds with the two swapped.
    bool survivesSwap(CellSet some, CellSet others) const;

    friend bool operator==(const Puzzle& a, const Puzzle& b)
    {
        return a.givens_ == b.givens_ && (a.board_ == b.board_ || a.ruleset() == b.ruleset());
    }

private:
    struct Board {
        Ruleset ruleset;
        Constraints constraints;
        std::shared_ptr<const Geometry> geometry;
        std::vector<CellSet> peers;
        std::vector<Cage> cages;
        bool hasFurtherPeers = false;
        mutable std::once_flag summed;
        mutable std::vector<HouseSum> houseSums;
    };

    explicit Puzzle(std::shared_ptr<const Board> board) : board_(std::move(board)) {}
    /// Without a geometry, it makes its own.
    static std::shared_ptr<const Board> makeBoard(Ruleset ruleset, Constraints constraints,
                                                  std::shared_ptr<const Geometry> geometry);

    std::shared_ptr<const Board> board_;
    Grid givens_;
};

} // namespace nonet::NONET_WIDTH
