#pragma once

#include "core/logic/position.h"

#include <vector>

namespace nonet {

/// The strong links of a position, and the weak links between their ends.
class LinkGraph {
public:
    /// Which links a kind of chain may use.
    struct Links {
        bool inCells = false;  ///< Strong: the two candidates of a cell.
        bool inHouses = false; ///< Strong: the two places of a digit.
        bool groups = false;   ///< An end may be several cells where a region and a line cross.
    };

    struct Node {
        ChainNode claim;
        CellSet seen; ///< The other places of the digit that see all of its cells.
        std::vector<int> strong;
        std::vector<int> weak;
    };

    LinkGraph(const Position& position, Links links);

    int size() const { return static_cast<int>(nodes_.size()); }
    const Node& operator[](int index) const { return nodes_[index]; }

private:
    int nodeFor(Digit digit, CellSet cells);
    void link(int a, int b);
    void linkPlaces(Digit digit, House house, bool groups);
    void linkCages();
    void addWeakLinks(bool acrossDigits);
    void addWeakLinksOfSums();

    const Position& position_;
    std::vector<Node> nodes_;
    /// 1 + the index of the node of each single candidate.
    std::array<std::array<std::uint16_t, kMaxCells>, kMaxSize + 1> singles_{};
    std::array<CellSet, kMaxSize + 1> singleCells_{};
    std::array<std::vector<int>, kMaxSize + 1> groups_;
};

} // namespace nonet
