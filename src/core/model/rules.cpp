#include "core/model/rules.h"

namespace nonet {
namespace {

/// Tells apart any two rules of one type.
std::vector<int> sortKeyOf(const Rule& rule)
{
    using Key = std::vector<int>;
    const auto joined = [](Key key, const Key& more) {
        key.insert(key.end(), more.begin(), more.end());
        return key;
    };
    const Overloaded keyOf{
        [](const Regions& regions) { return regions.labels; },
        [](const Cage& cage) { return Key{cage.cells.first()}; },
        [](const ExtraHouse& house) { return house.cells.toVector(); },
        [](const Diagonal& diagonal) { return Key{static_cast<int>(diagonal.rises)}; },
        [](const AntiChess& chess) { return Key{static_cast<int>(chess.piece)}; },
        [](const Parity& parity) {
            return Key{static_cast<int>(parity.isOdd), parity.cell};
        },
        [](const EdgeMark& mark) {
            return Key{static_cast<int>(mark.relation), mark.ends[0], mark.ends[1]};
        },
        [](const Unmarked& unmarked) { return Key{static_cast<int>(unmarked.relations.first())}; },
        [](const Thermometer& thermometer) { return thermometer.cells; },
        [&](const Arrow& arrow) { return joined(joined(arrow.circle, {-1}), arrow.shaft); },
    };
    return std::visit(keyOf, rule);
}

bool isInOrder(const Rule& a, const Rule& b)
{
    return a.index() != b.index() ? a.index() < b.index() : sortKeyOf(a) < sortKeyOf(b);
}

/// Leaves at most one such rule for the dots, and one for the letters.
void gatherUnmarked(Ruleset& ruleset)
{
    Relations absent;
    for (const Unmarked& unmarked : ruleset.all<Unmarked>()) {
        absent |= unmarked.relations;
    }
    std::erase_if(ruleset.rules, [](const Rule& rule) { return std::holds_alternative<Unmarked>(rule); });
    for (const Relations family : {kDots, kLetters}) {
        if (absent.intersects(family)) {
            ruleset.rules.emplace_back(Unmarked{absent & family});
        }
    }
}

} // namespace

bool areRelated(Relation relation, Digit first, Digit second)
{
    switch (relation) {
    case Relation::Less:
        return first < second;
    case Relation::Consecutive:
        return first == second + 1 || second == first + 1;
    case Relation::Double:
        return first == 2 * second || second == 2 * first;
    case Relation::SumFive:
        return first + second == 5;
    case Relation::SumTen:
        break;
    }
    return first + second == 10;
}

Ruleset canonical(Ruleset ruleset)
{
    for (Rule& rule : ruleset.rules) {
        if (auto* regions = std::get_if<Regions>(&rule)) {
            regions->labels = inReadingOrder(std::move(regions->labels));
        } else if (auto* mark = std::get_if<EdgeMark>(&rule); mark != nullptr && mark->relation != Relation::Less) {
            std::ranges::sort(mark->ends);
        }
    }
    if (ruleset.has<Regions>()) {
        std::erase(ruleset.rules, Rule(Regions{ruleset.layout.boxLabels()}));
    }
    gatherUnmarked(ruleset);
    if (!std::ranges::is_sorted(ruleset.rules, isInOrder)) {
        std::ranges::stable_sort(ruleset.rules, isInOrder);
    }
    ruleset.rules.erase(std::unique(ruleset.rules.begin(), ruleset.rules.end()), ruleset.rules.end());
    return ruleset;
}

Rule moved(const Rule& rule, const Layout& layout, const std::function<Cell(Cell)>& imageOf)
{
    const auto images = [&](std::vector<Cell> cells) {
        std::ranges::transform(cells, cells.begin(), imageOf);
        return cells;
    };
    const Overloaded image{
        [&](const Regions& regions) -> Rule {
            Regions result = regions;
            for (Cell cell = 0; cell < std::ssize(regions.labels); ++cell) {
                result.labels[imageOf(cell)] = regions.labels[cell];
            }
            return result;
        },
        [&](const Cage& cage) -> Rule {
            return Cage{cage.sum, cellSetOf(images(cage.cells.toVector()))};
        },
        [&](const ExtraHouse& house) -> Rule { return ExtraHouse{cellSetOf(images(house.cells.toVector()))}; },
        [&](const Diagonal& diagonal) -> Rule {
            const Place corner = layout.places()[imageOf(0)];
            return Diagonal{diagonal.rises == (corner.row == corner.column)};
        },
        [](const AntiChess& chess) -> Rule { return chess; },
        [&](const Parity& parity) -> Rule {
            return Parity{parity.isOdd, imageOf(parity.cell)};
        },
        [&](const EdgeMark& mark) -> Rule {
            return EdgeMark{mark.relation, {imageOf(mark.ends[0]), imageOf(mark.ends[1])}};
        },
        [](const Unmarked& unmarked) -> Rule { return unmarked; },
        [&](const Thermometer& thermometer) -> Rule { return Thermometer{images(thermometer.cells)}; },
        [&](const Arrow& arrow) -> Rule {
            return Arrow{images(arrow.circle), images(arrow.shaft)};
        },
    };
    return std::visit(image, rule);
}

WideCellSet cellsOfRule(const Rule& rule)
{
    const Overloaded cells{
        [](const Regions&) { return WideCellSet(); },
        [](const Cage& cage) { return cage.cells; },
        [](const ExtraHouse& house) { return house.cells; },
        [](const Diagonal&) { return WideCellSet(); },
        [](const AntiChess&) { return WideCellSet(); },
        [](const Parity& parity) { return WideCellSet::of(parity.cell); },
        [](const EdgeMark& mark) { return mark.cells(); },
        [](const Unmarked&) { return WideCellSet(); },
        [](const Thermometer& thermometer) { return cellSetOf(thermometer.cells); },
        [](const Arrow& arrow) { return cellSetOf(arrow.circle) | cellSetOf(arrow.shaft); },
    };
    return std::visit(cells, rule);
}

WideCellSet cellSetOf(const std::vector<Cell>& cells)
{
    WideCellSet set;
    for (const Cell cell : cells) {
        set.insert(cell);
    }
    return set;
}

std::vector<Rule> windowsOf(const Layout& layout)
{
    constexpr int kSide = 3;
    assert(layout.size == kClassicSize);
    const CellMap map(layout);
    std::vector<Rule> windows;
    for (const Place grid : layout.grids) {
        for (const Place corner : {Place{1, 1}, Place{1, 5}, Place{5, 1}, Place{5, 5}}) {
            ExtraHouse window;
            for (int index = 0; index < kSide * kSide; ++index) {
                window.cells.insert(
                    *map.find({grid.row + corner.row + index / kSide, grid.column + corner.column + index % kSide}));
            }
            windows.emplace_back(window);
        }
    }
    return windows;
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
