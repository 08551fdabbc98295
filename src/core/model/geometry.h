#pragma once

#include "core/model/sets.h"

#include <array>
#include <memory>
#include <vector>

namespace nonet {

enum class HouseKind { Row, Column, Region };

inline constexpr std::array kBoardSizes{4, 6, 9};

/// The shape of a board as data: its houses and who sees whom. Immutable.
class Geometry {
public:
    /// A region and a line that share two cells or more.
    struct Intersection {
        House region = 0;
        House line = 0;
        CellSet cells;
    };

    static bool isSupportedSize(int size);
    /// The usual boxes; those of a 6x6 board are 2 rows by 3 columns.
    static std::shared_ptr<const Geometry> classic(int size);
    /// `regionOfCell` holds `size` labels from 0, each `size` times.
    static std::shared_ptr<const Geometry> withRegions(int size, const std::vector<int>& regionOfCell);
    /// The labels of boxes that are `boxHeight` rows tall.
    static std::vector<int> boxLabels(int size, int boxHeight);

    Geometry(int size, std::vector<int> regionOfCell);

    int size() const { return size_; }
    int cellCount() const { return size_ * size_; }
    CellSet allCells() const { return allCells_; }
    DigitSet allDigits() const { return DigitSet::lowest(size_); }
    /// What the digits of one house add up to.
    int houseSum() const { return size_ * (size_ + 1) / 2; }
    /// Whether the regions are rectangles of one shape.
    bool hasBoxes() const { return hasBoxes_; }

    Cell cellAt(int row, int column) const { return row * size_ + column; }
    int rowOf(Cell cell) const { return cell / size_; }
    int columnOf(Cell cell) const { return cell % size_; }
    int regionOf(Cell cell) const { return regionOfCell_[cell]; }
    const std::vector<int>& regionLabels() const { return regionOfCell_; }
    /// The cell that a half turn of the board moves this one to.
    Cell mirrorOf(Cell cell) const { return cellCount() - 1 - cell; }

    HouseSet allHouses() const { return HouseSet::lowest(3 * size_); }
    HouseSet houses(HouseKind kind) const
    {
        return HouseSet::fromBits(HouseSet::lowest(size_).bits() << house(kind, 0));
    }
    House house(HouseKind kind, int index) const { return static_cast<int>(kind) * size_ + index; }
    House houseOf(Cell cell, HouseKind kind) const { return (housesOf_[cell] & houses(kind)).first(); }
    HouseKind kindOf(House house) const { return static_cast<HouseKind>(house / size_); }
    int indexOf(House house) const { return house % size_; }
    HouseSet housesOf(Cell cell) const { return housesOf_[cell]; }
    /// The houses that hold every one of these cells.
    HouseSet housesHolding(CellSet cells) const;
    /// The houses that hold at least one of these cells.
    HouseSet housesTouching(CellSet cells) const;
    CellSet cellsOf(House house) const { return cellsOf_[house]; }
    CellSet cellsOf(HouseSet houses) const;

    CellSet peers(Cell cell) const { return peers_[cell]; }
    const std::vector<Intersection>& intersections() const { return intersections_; }

    /// The cells outside this set that share an edge with it.
    CellSet neighbours(CellSet cells) const;
    bool isConnected(CellSet cells) const;

private:
    int size_;
    std::vector<int> regionOfCell_;
    bool hasBoxes_ = false;
    CellSet allCells_;
    std::array<CellSet, kMaxHouses> cellsOf_{};
    std::array<HouseSet, kMaxCells> housesOf_{};
    std::array<CellSet, kMaxCells> peers_{};
    std::array<CellSet, kMaxCells> neighbours_{};
    std::vector<Intersection> intersections_;
};

} // namespace nonet
