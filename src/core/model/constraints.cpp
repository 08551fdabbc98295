#include "core/model/constraints.h"

namespace nonet::NONET_WIDTH {
namespace {

void lower(const Regions& regions, int rule, Constraints& into)
{
    std::ranges::copy(regionHouses(regions, rule), std::back_inserter(into.houses));
}

void lower(const Cage& cage, int rule, Constraints& into)
{
    into.distincts.push_back({cage.cells, rule});
    into.sums.push_back(Sum::group(cage.cells, cage.sum, rule));
}

} // namespace

Constraints lowered(const Ruleset& ruleset)
{
    Constraints constraints;
    for (int index = 0; index < std::ssize(ruleset.rules); ++index) {
        std::visit([&](const auto& rule) { lower(rule, index, constraints); }, ruleset.rules[index]);
    }
    return constraints;
}

std::vector<House> regionHouses(const Regions& regions, int rule)
{
    std::vector<House> houses(std::ranges::max(regions.labels) + 1, {.kind = HouseKind::Region, .rule = rule});
    for (Cell cell = 0; cell < std::ssize(regions.labels); ++cell) {
        houses[regions.labels[cell]].cells.insert(cell);
    }
    return houses;
}

Pair Pair::where(std::array<Cell, 2> ends, int size, const std::function<bool(Digit, Digit)>& isAllowed, int rule)
{
    assert(ends[0] != ends[1]);
    Pair pair{.ends = ends, .rule = rule};
    for (const Digit first : DigitSet::lowest(size)) {
        for (const Digit second : DigitSet::lowest(size)) {
            if (isAllowed(first, second)) {
                pair.partners[0][first].insert(second);
                pair.partners[1][second].insert(first);
            }
        }
    }
    return pair;
}

DigitSet Pair::partnersOf(int end, DigitSet digits) const
{
    DigitSet allowed;
    for (const Digit digit : digits) {
        allowed |= partners[end][digit];
    }
    return allowed;
}

} // namespace nonet::NONET_WIDTH
