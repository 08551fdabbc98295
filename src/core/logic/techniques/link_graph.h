#pragma once

#include "core/logic/position.h"

#include <vector>

namespace nonet::NONET_WIDTH {

/// The strong links of a position, and the weak links between their ends.
class LinkGraph {
public:
    /// Which links a kind of chain may use.
    struct Links {
        bool inCells = false;  ///< Strong: the two candidates of a cell.
        bool inHouses = false; ///< Strong: the two places of a digit.
        bool groups = false;   ///< An end may be several cells where a region and a line cross.
    };

    struct Link {
        int to = 0;
        Reason reason; ///< Left blank between peers, where reasonOfWeakLink() works it out when a chain needs it.
    };

    struct Node {
        ChainNode claim;
        CellSet seen; ///< The other places of the digit that see all of its cells.
        std::vector<Link> strong;
        std::vector<Link> weak;
    };

    LinkGraph(const Position& position, Links links);

    int size() const { return static_cast<int>(nodes_.size()); }
    const Node& operator[](int index) const { return nodes_[index]; }

    bool areWeaklyLinked(int a, int b) const { return std::ranges::count(nodes_[a].weak, b, &Link::to) > 0; }
    Reason reasonOfStrongLink(int a, int b) const;
    Reason reasonOfWeakLink(int a, int b) const;

private:
    int nodeFor(Digit digit, CellSet cells);
    void link(int a, int b, Reason reason);
    void linkPlaces(Digit digit, HouseId house, bool groups);
    void linkGroups();
    void addWeakLinks(bool acrossDigits);
    void addWeakLinksOfSums();
    void addWeakLinksOfPairs();
    /// From a candidate to each of these in another cell, as far as both have nodes.
    void exclude(Candidate from, Cell cell, DigitSet digits, Reason reason);

    const Position& position_;
    std::vector<Node> nodes_;
    /// 1 + the index of the node of each single candidate.
    std::array<std::array<std::uint16_t, kMaxCells>, kMaxDigits + 1> singles_{};
    std::array<CellSet, kMaxDigits + 1> singleCells_{};
    std::array<std::vector<int>, kMaxDigits + 1> groups_;
};

} // namespace nonet::NONET_WIDTH
