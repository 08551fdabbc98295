#include "core/logic/techniques/link_graph.h"

#include "core/logic/cage_fillings.h"

#include <algorithm>

namespace nonet {

LinkGraph::LinkGraph(const Position& position, Links links) : position_(position)
{
    nodes_.reserve(std::size_t{2} * kMaxCells);
    for (const Cell cell : links.inCells ? position.bivalueCells() : CellSet()) {
        const int first = nodeFor(position.candidates(cell).first(), {cell});
        link(first, nodeFor(position.candidates(cell).last(), {cell}));
    }
    for (const Digit digit : links.inHouses ? position.geometry().allDigits() : DigitSet()) {
        for (const House house : position.geometry().allHouses()) {
            linkPlaces(digit, house, links.groups);
        }
    }
    const bool mixed = links.inCells && links.inHouses;
    if (mixed) {
        linkCages();
        addWeakLinksOfSums();
    }
    addWeakLinks(mixed);
}

int LinkGraph::nodeFor(Digit digit, CellSet cells)
{
    if (cells.isSingle()) {
        if (singleCells_[digit].intersects(cells)) {
            return singles_[digit][cells.first()] - 1;
        }
        singleCells_[digit] |= cells;
        singles_[digit][cells.first()] = static_cast<std::uint16_t>(size() + 1);
    } else {
        for (const int group : groups_[digit]) {
            if (nodes_[group].claim.cells == cells) {
                return group;
            }
        }
        groups_[digit].push_back(size());
    }
    nodes_.push_back({{digit, cells}, position_.placesSeeing(digit, cells)});
    return size() - 1;
}

void LinkGraph::link(int a, int b)
{
    if (std::ranges::count(nodes_[a].strong, b) == 0) {
        nodes_[a].strong.push_back(b);
        nodes_[b].strong.push_back(a);
    }
}

void LinkGraph::linkPlaces(Digit digit, House house, bool groups)
{
    const Geometry& geometry = position_.geometry();
    const CellSet places = position_.places(digit, house);
    const auto linkHalves = [&](CellSet half) {
        const int first = nodeFor(digit, half);
        link(first, nodeFor(digit, places - half));
    };
    if (places.isPair()) {
        linkHalves({places.first()});
    } else if (groups && places.any()) {
        for (const House crossing : geometry.housesTouching(places).without(house)) {
            const CellSet half = places & geometry.cellsOf(crossing);
            if (!half.isSingle() && half != places && !geometry.housesHolding(places - half).isSingle()) {
                linkHalves(half);
            }
        }
    }
}

// A digit that a cage cannot do without behaves as in a house.
void LinkGraph::linkCages()
{
    for (const Cage& cage : position_.puzzle().cages()) {
        for (const Digit digit : CageFillings::of(position_, cage).certainDigits()) {
            if (const CellSet places = position_.places(digit) & cage.cells; places.isPair()) {
                const int first = nodeFor(digit, {places.first()});
                link(first, nodeFor(digit, {places.second()}));
            }
        }
    }
}

// The last two cells of a cage exclude each other's digits unless they make the sum.
void LinkGraph::addWeakLinksOfSums()
{
    for (int index = 0; index < size(); ++index) {
        const auto [digit, cells] = nodes_[index].claim;
        const Cage* cage = cells.isSingle() ? position_.puzzle().cageAt(cells.first()) : nullptr;
        const CellSet partner = cage != nullptr ? (cage->cells & position_.openCells()) - cells : CellSet();
        for (const Digit other :
             partner.isSingle() ? position_.candidates(partner.first()).without(digit) : DigitSet()) {
            if (singleCells_[other].intersects(partner) && digit + other != remainingSum(position_, *cage)) {
                nodes_[index].weak.push_back(singles_[other][partner.first()] - 1);
            }
        }
    }
}

void LinkGraph::addWeakLinks(bool acrossDigits)
{
    for (Node& node : nodes_) {
        const auto [digit, cells] = node.claim;
        node.weak.reserve(kMaxSize);
        for (const Cell cell : node.seen& singleCells_[digit]) {
            node.weak.push_back(singles_[digit][cell] - 1);
        }
        for (const Digit other :
             acrossDigits&& cells.isSingle() ? position_.candidates(cells.first()).without(digit) : DigitSet()) {
            if (singleCells_[other].intersects(cells)) {
                node.weak.push_back(singles_[other][cells.first()] - 1);
            }
        }
        for (const int group : groups_[digit]) {
            if (node.seen.containsAll(nodes_[group].claim.cells)) {
                node.weak.push_back(group);
            }
        }
    }
}

} // namespace nonet
