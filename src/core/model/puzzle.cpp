#include "core/model/puzzle.h"

#include <algorithm>
#include <utility>

namespace nonet {

Puzzle::Puzzle()
{
    static const Puzzle empty(Geometry::classic(kMaxSize));
    rules_ = empty.rules_;
}

Puzzle::Puzzle(std::shared_ptr<const Geometry> geometry, std::vector<Cage> cages, const Grid& givens) : givens_(givens)
{
    auto rules = std::make_shared<Rules>();
    rules->geometry = std::move(geometry);
    rules->cages = std::move(cages);
    std::ranges::sort(rules->cages, {}, [](const Cage& cage) { return cage.cells.first(); });
    for (const Cell cell : rules->geometry->allCells()) {
        rules->peers[cell] = rules->geometry->peers(cell);
    }
    for (const Cage& cage : rules->cages) {
        for (const Cell cell : cage.cells) {
            assert(rules->cageOf[cell] == nullptr);
            rules->cageOf[cell] = &cage;
            rules->peers[cell] |= cage.cells.without(cell);
        }
    }
    rules->houseSums = houseSumsOf(*rules->geometry, rules->cages);
    rules_ = std::move(rules);
}

Variant Puzzle::variant() const
{
    if (!cages().empty()) {
        return Variant::Killer;
    }
    return geometry().hasBoxes() ? Variant::Classic : Variant::Jigsaw;
}

Puzzle Puzzle::withGivens(const Grid& givens) const
{
    Puzzle other = *this;
    other.givens_ = givens;
    return other;
}

CellSet Puzzle::commonPeers(CellSet cells) const
{
    CellSet common = geometry().allCells();
    for (const Cell cell : cells) {
        common &= peers(cell);
    }
    return common;
}

bool operator==(const Puzzle& a, const Puzzle& b)
{
    return a.givens_ == b.givens_ && a.geometry().regionLabels() == b.geometry().regionLabels() &&
           a.cages() == b.cages();
}

} // namespace nonet
