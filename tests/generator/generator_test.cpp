#include "core/learn/drill.h"
#include "core/logic/finding.h"
#include "core/logic/rating.h"
#include "core/search/solver.h"
#include "core/storage/examples.h"
#include "core/text/phrases.h"
#include "generator/generator.h"
#include "support/catch.h"
#include "support/puzzles.h"

#include <set>

namespace nonet::test {

TEST_CASE("Every offered kind is unique, symmetric, on its level and solved by inference", "[generator]")
{
    for (const Kind& kind : offeredKinds()) {
        const RatedPuzzle rated = sample(kind);
        const Geometry& geometry = rated.puzzle.geometry();
        const CellSet givens = rated.puzzle.givens().filledCells();
        const Rating rating = rate(rated.puzzle, oracleOf(rated.solution));
        CAPTURE(variantKey(kind.variants), kind.size, kind.level);
        CHECK(rated.kind() == kind);
        CHECK(solve(rated.puzzle).solutions == std::vector{rated.solution});
        CHECK(rating.trials() == 0);
        const bool needsTwo =
            kind.level >= Level::Medium && kind.level <= Level::Expert && !rated.puzzle.ruleset().has<Unmarked>();
        CHECK(rating.tally.count(kind.level) >= (needsTwo ? 2 : 1));
        CHECK(filtered(givens, [&](Cell cell) { return givens.contains(geometry.mirrorOf(cell)); }) == givens);
        for (const HouseId region : geometry.houses(HouseKind::Region)) {
            CHECK(geometry.isConnected(geometry.cellsOf(region)));
        }
        CHECK((kind.variants != Variant::Killer || kind.level <= Level::Easy || givens.empty()));
    }
    CHECK(sample({}).puzzle.givens().filledCells().size() >= 36);
    CHECK(sample({.level = Level::Easy}).puzzle.givens().filledCells().size() >= 30);
}

TEST_CASE("A puzzle has several solutions without the rule of its variant", "[generator]")
{
    for (const Kind& kind : offeredKinds()) {
        const Puzzle puzzle = sample(kind).puzzle;
        CAPTURE(variantKey(kind.variants), kind.size, kind.level);
        if (kind.variants.without(Variant::Jigsaw).without(Variant::Killer).without(Variant::Samurai).count() > 0) {
            CHECK(solve(Puzzle::classic(kind.size).withGivens(puzzle.givens())).solvability() == Solvability::Several);
        }
    }
}

TEST_CASE("Lines run from neighbour to neighbour, and neither share a cell nor cross", "[generator]")
{
    const Puzzle& puzzle =
        sample({{Variant::Thermo, Variant::Arrow}, kClassicSize, Level::Medium}, GENERATE(range(0, 6))).puzzle;
    const Geometry& board = puzzle.geometry();
    std::vector<std::vector<Cell>> lines;
    for (const Thermometer& thermometer : puzzle.ruleset().all<Thermometer>()) {
        lines.push_back(thermometer.cells);
    }
    for (Arrow arrow : puzzle.ruleset().all<Arrow>()) {
        arrow.shaft.insert(arrow.shaft.begin(), arrow.circle.front());
        lines.push_back(arrow.shaft);
    }
    CellSet used;
    std::set<Place> middles;
    for (const std::vector<Cell>& line : lines) {
        CHECK(!used.intersects(cellSetOf(line)));
        used |= cellSetOf(line);
        for (std::size_t index = 1; index < line.size(); ++index) {
            const auto [from, to] = std::pair(line[index - 1], line[index]);
            CHECK(std::max(std::abs(board.rowOf(from) - board.rowOf(to)),
                           std::abs(board.columnOf(from) - board.columnOf(to))) == 1);
            CHECK(middles.insert({board.rowOf(from) + board.rowOf(to), board.columnOf(from) + board.columnOf(to)})
                      .second);
        }
    }
    CHECK(lines.size() >= 6);
}

TEST_CASE("Cages are connected, small enough and cover the board", "[generator]")
{
    const int maxCage = GENERATE(2, 3, 6);
    const Puzzle puzzle =
        must(generate({.kind = {Variant::Killer, 9, Level::Medium}, .maxCage = maxCage}, Random(3))).rated.puzzle;
    CellSet caged;
    for (const Cage& cage : puzzle.cages()) {
        CHECK(cage.cells.size() <= maxCage);
        CHECK(puzzle.geometry().isConnected(cage.cells));
        caged |= cage.cells;
    }
    CHECK(caged.size() == kClassicCells);
    CHECK(std::ranges::count_if(puzzle.cages(), &CellSet::isSingle, &Cage::cells) <= 5);
}

TEST_CASE("A miss is the nearest puzzle, labelled as what it is", "[generator]")
{
    const Generated miss = must(generate({.kind = {Variant::Classic, 4, Level::Expert}, .work = 500}, Random(1)));
    CHECK(!miss.asRequested);
    CHECK(miss.rated.level == Level::Beginner);
}

TEST_CASE("Generating can be cancelled", "[generator]")
{
    int polls = 0;
    CHECK(!generate({{Variant::Killer, 9, Level::Extreme}}, Random(1), Cancel([&] { return ++polls > 10; })));
}

TEST_CASE("A puzzle can be made for a technique", "[generator]")
{
    const Technique technique = GENERATE(Technique::HiddenPair, Technique::Swordfish, Technique::XyChain,
                                         Technique::LawOfLeftovers, Technique::InniesOuties);
    const Generated made = must(generate(requestFor(technique), Random(5)));
    CHECK(made.asRequested);
    CHECK(made.rated.hardest == technique);
}

TEST_CASE("A drill has its technique as the next step, even the rarest", "[generator]")
{
    const Technique technique = GENERATE(Technique::FullHouse, Technique::XWing, Technique::HiddenQuad,
                                         Technique::CageConflict, Technique::SharedBox, Technique::ArrowRange);
    const Position example = exampleOf(technique);
    const Drill drill = must(makeDrill(technique, bankOf(technique).at(0), Random(9)));
    CHECK(must(findEasiest(drill.position, Technique::Trial)).technique == technique);
    CHECK(drill.position.marks() != example.marks());
    CHECK(drill.position.digits().mergedWith(drill.solution) == drill.solution);
}

} // namespace nonet::test
