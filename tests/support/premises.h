#pragma once

#include "core/logic/position.h"

#include <functional>

namespace nonet::test {

/// A few facts about a position, and a blind search for any way to satisfy them. Nothing else is known to it but that
/// a cell holds one digit and peers differ, so what it cannot satisfy is disproved by those facts alone.
class Premises {
public:
    explicit Premises(const Position& position) : position_(position) {}

    void oneOf(std::vector<Candidate> options) { choices_.push_back(std::move(options)); }
    void filled(CellSet cells);
    void houseHolds(House house, Digit digit);
    /// Tested when all choices are made.
    void require(std::function<bool(const Grid&)> condition) { conditions_.push_back(std::move(condition)); }
    void sum(CellSet plus, CellSet minus, int total);

    bool excludes(const std::vector<Candidate>& together) const;
    bool forcesOneOf(const std::vector<Candidate>& options) const;

private:
    bool fits(const Grid& grid, Candidate candidate) const;
    bool canComplete(const Grid& grid) const;

    const Position& position_;
    std::vector<std::vector<Candidate>> choices_;
    std::vector<std::function<bool(const Grid&)>> conditions_;
};

} // namespace nonet::test
