#pragma once

#include "core/logic/position.h"
#include "support/rulebook.h"

#include <functional>

namespace nonet::test {

/// A few facts about a position, and a blind search for any way to satisfy them. Nothing else is known to it but that
/// a cell holds one digit and peers differ, so what it cannot satisfy is disproved by those facts alone.
class Premises {
public:
    explicit Premises(const Position& position) : position_(position), rulebook_(Rulebook::of(position.puzzle())) {}

    const Rulebook& rulebook() const { return *rulebook_; }

    void oneOf(std::vector<Candidate> options) { choices_.push_back(std::move(options)); }
    void filled(CellSet cells);
    /// Grants nothing unless the rulebook knows the house.
    void houseHolds(HouseId house, Digit digit);
    /// Tested when all choices are made.
    void require(std::function<bool(const Grid&)> condition) { conditions_.push_back(std::move(condition)); }
    void sum(CellSet plus, CellSet minus, int total);
    /// What the rulebook demands of just these cells.
    void obey(CellSet cells);
    /// And of any of them.
    void obeyWithin(CellSet cells);

    bool excludes(const std::vector<Candidate>& together) const;
    bool forcesOneOf(const std::vector<Candidate>& options) const;

private:
    bool fits(const Grid& grid, Candidate candidate) const;
    bool canComplete(const Grid& grid) const;

    const Position& position_;
    std::shared_ptr<const Rulebook> rulebook_;
    std::vector<std::vector<Candidate>> choices_;
    std::vector<std::function<bool(const Grid&)>> conditions_;
    std::vector<const Rulebook::Condition*> obeyed_; ///< Tested as soon as their cells are filled.
};

} // namespace nonet::test
