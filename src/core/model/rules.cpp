#include "core/model/rules.h"

namespace nonet {
namespace {

Cell firstCellOf(const Rule& rule)
{
    return std::visit(Overloaded{[](const Regions&) { return 0; }, [](const Cage& cage) { return cage.cells.first(); }},
                      rule);
}

Rule image(const Regions& regions, const std::function<Cell(Cell)>& imageOf)
{
    Regions result = regions;
    for (Cell cell = 0; cell < std::ssize(regions.labels); ++cell) {
        result.labels[imageOf(cell)] = regions.labels[cell];
    }
    return result;
}

Rule image(const Cage& cage, const std::function<Cell(Cell)>& imageOf)
{
    Cage result{cage.sum};
    for (const Cell cell : cage.cells) {
        result.cells.insert(imageOf(cell));
    }
    return result;
}

} // namespace

Ruleset canonical(Ruleset ruleset)
{
    for (Rule& rule : ruleset.rules) {
        if (auto* regions = std::get_if<Regions>(&rule)) {
            regions->labels = inReadingOrder(std::move(regions->labels));
        }
    }
    if (ruleset.has<Regions>()) {
        std::erase(ruleset.rules, Rule(Regions{ruleset.layout.boxLabels()}));
    }
    std::ranges::stable_sort(ruleset.rules, {},
                             [](const Rule& rule) { return std::pair(rule.index(), firstCellOf(rule)); });
    return ruleset;
}

Rule moved(const Rule& rule, const std::function<Cell(Cell)>& imageOf)
{
    return std::visit([&](const auto& each) { return image(each, imageOf); }, rule);
}

WideCellSet cellsOf(const std::vector<Cage>& cages)
{
    WideCellSet cells;
    for (const Cage& cage : cages) {
        cells |= cage.cells;
    }
    return cells;
}

int totalOf(const std::vector<Cage>& cages)
{
    int total = 0;
    for (const Cage& cage : cages) {
        total += cage.sum;
    }
    return total;
}

} // namespace nonet
