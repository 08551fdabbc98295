#include "core/scan/shapes.h"

#include "core/scan/odds.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace nonet {
namespace {

using photo::SeenEdge;
using photo::SeenGrid;
/// For each edge, how much it looks like a border.
using Cue = std::vector<double>;

template <typename Measure>
Cue cueOf(const SeenGrid& grid, const Measure& measure)
{
    Cue cue(grid.edges.size());
    std::ranges::transform(grid.edges, cue.begin(), measure);
    return cue;
}

Cue colourCue(const SeenGrid& grid)
{
    return cueOf(grid, [&](const SeenEdge& edge) {
        return distance(grid.cells[edge.first].paper, grid.cells[edge.second].paper);
    });
}

/// Joins neighbours, beginning with the faintest border between them. For each cell, the cells of its part.
template <typename MayJoin>
std::vector<CellSet> joined(const SeenGrid& grid, const Cue& cue, const MayJoin& mayJoin)
{
    std::vector<CellSet> parts(grid.cells.size());
    for (Cell cell = 0; cell < std::ssize(grid.cells); ++cell) {
        parts[cell] = {cell};
    }
    std::vector<std::size_t> order(cue.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return cue[index]; });
    for (const std::size_t index : order) {
        const CellSet first = parts[grid.edges[index].first];
        const CellSet second = parts[grid.edges[index].second];
        if (first != second && mayJoin(first, second, cue[index])) {
            for (const Cell cell : first | second) {
                parts[cell] = first | second;
            }
        }
    }
    return parts;
}

std::vector<int> labelsOf(const std::vector<CellSet>& parts)
{
    std::vector<int> labels(parts.size());
    std::ranges::transform(parts, labels.begin(), [](const CellSet& part) { return part.first(); });
    return inReadingOrder(labels);
}

/// The correlation between the cue and the borders of these regions.
double agreement(const SeenGrid& grid, const Cue& cue, const std::vector<int>& labels)
{
    const auto count = static_cast<double>(cue.size());
    const double mean = std::accumulate(cue.begin(), cue.end(), 0.0) / count;
    double borders = 0;
    double excess = 0;
    double squares = 0;
    for (std::size_t index = 0; index < cue.size(); ++index) {
        squares += std::pow(cue[index] - mean, 2);
        if (labels[grid.edges[index].first] != labels[grid.edges[index].second]) {
            ++borders;
            excess += cue[index] - mean;
        }
    }
    return excess / std::sqrt(squares * borders * (1 - borders / count) + 1e-9);
}

/// The log odds that one of the cells has a sum.
double sumOdds(const SeenGrid& grid, Cell cell)
{
    constexpr double kSurestSum = 6;
    return std::clamp(-logOdds(grid.cells[cell].sum[0]), -kSurestSum, kSurestSum);
}

Cell labelOf(const SeenGrid& grid, const CellSet& cells)
{
    return std::ranges::max(cells.toVector(), {}, [&](Cell cell) { return sumOdds(grid, cell); });
}

/// Every cage has one sum, which settles the borders that are hard to see. The cue is in log odds.
SeenCages cagesBy(const SeenGrid& grid, const Cue& cue)
{
    const auto oddsOf = [&](const CellSet& cells) { return sumOdds(grid, labelOf(grid, cells)); };
    const std::vector<CellSet> parts =
        joined(grid, cue, [&](const CellSet& first, const CellSet& second, double border) {
            return first.size() + second.size() <= grid.size && border + std::min(oddsOf(first), oddsOf(second)) < 0;
        });
    SeenCages seen;
    for (Cell cell = 0; cell < std::ssize(parts); ++cell) {
        if (parts[cell].first() == cell && oddsOf(parts[cell]) > -3) {
            seen.cages.push_back({parts[cell], labelOf(grid, parts[cell])});
        }
    }
    for (std::size_t index = 0; index < cue.size(); ++index) {
        const SeenEdge& edge = grid.edges[index];
        // A ragged box line looks a little like an outline. Only crossing a plain one is worth a question.
        if (parts[edge.first] == parts[edge.second] ? cue[index] > 4 : cue[index] < -1) {
            seen.unsure |= CellSet{edge.first, edge.second};
        }
    }
    return seen;
}

int coveredBy(const SeenCages& seen)
{
    return std::accumulate(seen.cages.begin(), seen.cages.end(), 0,
                           [](int count, const SeenCage& cage) { return count + cage.cells.size(); });
}

/// Whether the sums are about what the cages could hold. Small notes in the corners of a classic are not.
bool addsUp(const SeenGrid& grid, const SeenCages& seen)
{
    int total = 0;
    for (const SeenCage& cage : seen.cages) {
        const auto& chances = grid.cells[cage.label].sum;
        total += static_cast<int>(std::max_element(chances.begin() + 1, chances.end()) - chances.begin());
    }
    const double expected = coveredBy(seen) * (grid.size + 1) / 2.0;
    return std::abs(total - expected) < 0.25 * expected;
}

} // namespace

SeenRegions regionsOf(const SeenGrid& grid)
{
    constexpr double kPlain = 0.62;
    const Layout layout{grid.size};
    const Cue thickness = cueOf(grid, [](const SeenEdge& edge) { return std::log(edge.thickness + 0.01); });
    const Cue colour = colourCue(grid);
    const auto score = [&](const std::vector<int>& labels) {
        return std::max(agreement(grid, thickness, labels), agreement(grid, colour, labels));
    };

    std::vector<int> best =
        std::ranges::max({layout.boxLabels(), layout.boxLabels(grid.size / layout.boxHeight())}, {}, score);
    const double boxes = score(best);
    CellSet unsure;
    for (const Cue& cue : {thickness, colour}) {
        const std::vector<CellSet> parts = joined(grid, cue, [&](const CellSet& first, const CellSet& second, double) {
            return first.size() + second.size() <= grid.size;
        });
        const std::vector<int> labels = labelsOf(parts);
        const double fit = agreement(grid, cue, labels);
        if (fit < std::max(kPlain, score(best)) || fit < boxes + 0.15) {
            continue;
        }
        if (std::ranges::max(labels) + 1 == grid.size) {
            best = labels;
        } else if (boxes < kPlain / 2) {
            for (const CellSet& part : parts) {
                unsure |= part.size() == grid.size ? CellSet() : part;
            }
        }
    }
    return {{best}, layout.areBoxes(best) ? unsure : CellSet()};
}

SeenCages cagesOf(const SeenGrid& grid)
{
    const Cue outlines = cueOf(grid, [](const SeenEdge& edge) { return std::clamp(double{edge.outline}, -7.0, 7.0); });
    if (std::ranges::count_if(outlines, [](double odds) { return odds > 0; }) >= std::ssize(outlines) / 6) {
        if (SeenCages seen = cagesBy(grid, outlines); coveredBy(seen) >= grid.size && addsUp(grid, seen)) {
            return seen;
        }
    }
    Cue colours = colourCue(grid);
    std::ranges::transform(colours, colours.begin(), [](double step) { return std::min(100 * step - 5, 7.0); });
    const SeenCages seen = cagesBy(grid, colours);
    return coveredBy(seen) == std::ssize(grid.cells) && addsUp(grid, seen) ? seen : SeenCages();
}

} // namespace nonet
