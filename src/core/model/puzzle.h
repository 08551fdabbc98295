#pragma once

#include "core/model/cage.h"
#include "core/model/geometry.h"
#include "core/model/grid.h"
#include "core/model/house_sum.h"

#include <memory>
#include <vector>

namespace nonet {

enum class Variant { Classic, Jigsaw, Killer };

inline constexpr std::array kVariants{Variant::Classic, Variant::Jigsaw, Variant::Killer};

/// Geometry, cages and givens. Copies share everything but the givens, so they are cheap.
class Puzzle {
public:
    /// An empty classic board of the largest size.
    Puzzle();
    /// The cages must not overlap. Cells may be without one.
    explicit Puzzle(std::shared_ptr<const Geometry> geometry, std::vector<Cage> cages = {}, const Grid& givens = {});

    const Geometry& geometry() const { return *rules_->geometry; }
    const std::shared_ptr<const Geometry>& sharedGeometry() const { return rules_->geometry; }
    int size() const { return geometry().size(); }
    Variant variant() const;

    const Grid& givens() const { return givens_; }
    bool isGiven(Cell cell) const { return givens_[cell] != 0; }
    Puzzle withGivens(const Grid& givens) const;

    /// In reading order of their first cells.
    const std::vector<Cage>& cages() const { return rules_->cages; }
    /// Null for a cell without a cage.
    const Cage* cageAt(Cell cell) const { return rules_->cageOf[cell]; }
    const std::vector<HouseSum>& houseSums() const { return rules_->houseSums; }

    /// The cells that share a house or a cage with this one, and so cannot hold its digit.
    CellSet peers(Cell cell) const { return rules_->peers[cell]; }
    CellSet commonPeers(CellSet cells) const;

    friend bool operator==(const Puzzle& a, const Puzzle& b);

private:
    struct Rules {
        std::shared_ptr<const Geometry> geometry;
        std::vector<Cage> cages;
        std::array<const Cage*, kMaxCells> cageOf{};
        std::array<CellSet, kMaxCells> peers{};
        std::vector<HouseSum> houseSums;
    };

    std::shared_ptr<const Rules> rules_;
    Grid givens_;
};

} // namespace nonet
