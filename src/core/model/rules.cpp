#include "core/model/rules.h"

namespace nonet {
namespace {

// Each of these tells apart any two rules of its type that one puzzle can have.

bool comesBefore(const Regions& a, const Regions& b)
{
    return a.labels < b.labels;
}

bool comesBefore(const Cage& a, const Cage& b)
{
    return a.cells.first() < b.cells.first();
}

bool isInOrder(const Rule& a, const Rule& b)
{
    if (a.index() != b.index()) {
        return a.index() < b.index();
    }
    return std::visit([&]<typename Type>(const Type& rule) { return comesBefore(rule, std::get<Type>(b)); }, a);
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
    std::ranges::stable_sort(ruleset.rules, isInOrder);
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
