#include "core/learn/drill.h"

#include "core/logic/finding.h"
#include "engine/engine.h"

#include <numeric>

namespace nonet {
namespace {

constexpr int kShareOfUsualWork = 5;

/// Lines in a new order that keeps every region and cage in one piece.
std::vector<int> reorderedLines(const Puzzle& puzzle, Random& random)
{
    constexpr int kBand = 3;
    std::vector<int> lines;
    if (puzzle.isPlainClassic() && puzzle.size() == kBand * kBand) {
        for (const int band : random.shuffled<int>({0, 1, 2})) {
            for (const int line : random.shuffled<int>({0, 1, 2})) {
                lines.push_back(band * kBand + line);
            }
        }
        return lines;
    }
    lines.resize(puzzle.geometry().layout().extent());
    if (random.below(2) == 0) {
        std::iota(lines.begin(), lines.end(), 0);
    } else {
        std::iota(lines.rbegin(), lines.rend(), 0);
    }
    return lines;
}

Position disguised(const Position& position, Random& random)
{
    const Puzzle& puzzle = position.puzzle();
    const Geometry& geometry = position.geometry();
    const std::vector<int> rows = reorderedLines(puzzle, random);
    const std::vector<int> columns = reorderedLines(puzzle, random);

    const int boxHeight = geometry.layout().boxHeight();
    const bool transposed = random.below(2) == 0 && boxHeight * boxHeight == geometry.size();
    const auto imageOf = [&](Cell cell) {
        const auto [row, column] = std::pair(rows[geometry.rowOf(cell)], columns[geometry.columnOf(cell)]);
        return transposed ? geometry.cellAt(column, row) : geometry.cellAt(row, column);
    };
    std::vector<Digit> names = geometry.allDigits().toVector();
    names = puzzle.constraints().arePeersOnly() ? random.shuffled(names) : names;
    names.insert(names.begin(), 0);

    Grid givens;
    Grid digits;
    Marks marks{};
    for (const Cell cell : geometry.allCells()) {
        givens.set(imageOf(cell), names[puzzle.givens()[cell]]);
        digits.set(imageOf(cell), names[position.digits()[cell]]);
        for (const Digit digit : position.candidates(cell)) {
            marks[imageOf(cell)].insert(names[digit]);
        }
    }
    Ruleset ruleset = puzzle.ruleset();
    for (Rule& rule : ruleset.rules) {
        rule = moved(rule, ruleset.layout, imageOf);
    }
    Position image(Puzzle(ruleset, givens), digits, Uniqueness::Assumed);
    image.restrictTo(marks);
    return image;
}

} // namespace

std::optional<Position> firstNeedOf(Technique technique, const Puzzle& puzzle, const Cancel& cancel)
{
    Position position(puzzle, Uniqueness::Assumed);
    while (const std::optional<Step> step =
               cancel.requested() ? std::nullopt : findEasiest(position, technique, cancel)) {
        if (step->technique == technique) {
            return position;
        }
        position.apply(*step);
    }
    return std::nullopt;
}

std::optional<Drill> makeDrill(Technique technique, const Position& example, Random random, const Cancel& cancel)
{
    Request request = requestFor(technique);
    request.work /= kShareOfUsualWork;
    const std::optional<Generated> fresh = engine::generate(request, Random(random.next()), cancel);
    std::optional<Position> position = fresh ? firstNeedOf(technique, fresh->rated.puzzle, cancel) : std::nullopt;
    if (!position) {
        position = disguised(example, random);
    }
    const SearchResult proof = engine::solve(position->puzzle(), {.cancel = cancel});
    std::vector<Step> instances = findAll(*position, technique, cancel);
    if (cancel.requested() || proof.solutions.empty() || instances.empty()) {
        return std::nullopt;
    }
    return Drill{*position, proof.solutions.front(), std::move(instances)};
}

} // namespace nonet
