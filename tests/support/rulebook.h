#pragma once

#include "core/model/puzzle.h"

namespace nonet::test {

/// What a puzzle's rules mean, worked out from its plain data in the plainest way. It shares nothing with the engine's
/// geometry, lowering or filters.
class Rulebook {
public:
    /// Something that must hold once all of its cells are filled.
    struct Condition {
        CellSet cells;
        std::function<bool(const Grid&)> holds;
    };

    /// The latest is remembered, since tests ask for one puzzle's many times over.
    static std::shared_ptr<const Rulebook> of(const Puzzle& puzzle);

    explicit Rulebook(const Puzzle& puzzle);

    CellSet peers(Cell cell) const { return peers_[cell]; }
    const std::vector<CellSet>& houses() const { return houses_; }
    bool isHouse(CellSet cells) const { return std::ranges::count(houses_, cells) > 0; }
    /// The houses, and all other cells that hold no digit twice.
    const std::vector<CellSet>& groups() const { return groups_; }
    const std::vector<Condition>& conditions() const { return conditions_; }
    /// Whether these digits break nothing so far.
    bool allows(const Grid& digits) const;
    /// Up to the limit, by trying each digit of the cell with the fewest.
    int countSolutions(Grid digits, int limit) const;

private:
    void addHouses(const Layout& layout, const std::vector<Regions>& regions);
    void addDiagonals(const Layout& layout, bool rises);
    void addChessMoves(int shortLeg, int longLeg);
    void addPair(Cell a, Cell b, const std::function<bool(Digit, Digit)>& holds);
    void addUnmarked(const Ruleset& ruleset, Relation relation);
    void addThermometer(const std::vector<Cell>& cells);
    void addArrow(const Arrow& arrow);
    /// Calls visit(a, b, rows apart, columns apart) for every two cells.
    void forEachTwo(const std::function<void(Cell, Cell, int, int)>& visit) const;
    void addHouse(CellSet cells);
    void addGroup(CellSet cells);

    int size_;
    CellSet cells_;
    std::vector<Place> places_;
    std::vector<CellSet> houses_;
    std::vector<CellSet> groups_;
    std::vector<Condition> conditions_;
    std::array<CellSet, kMaxCells> peers_{};
};

} // namespace nonet::test
