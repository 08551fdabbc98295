#include "core/photo/finder.h"

#include "core/photo/lines.h"
#include "core/photo/seeds.h"

#include <algorithm>

namespace nonet::photo {
namespace {

constexpr std::array kSizes{9, 6, 4};
constexpr double kSmallestPitch = 9;
/// A lattice that grows to this is a crossword, a table or a larger Sudoku.
constexpr int kTooMany = 12;

/// The evidence for the weaker of the inner lines. Thick lines alone, or every other line, do not pass for a grid.
double weakLine(const cv::Mat1f& evidence)
{
    std::vector<double> lines;
    for (int line = 1; line + 1 < evidence.rows; ++line) {
        lines.push_back(cv::mean(evidence.row(line))[0]);
    }
    std::ranges::sort(lines);
    return lines[lines.size() / 4];
}

double plainness(const LineEvidence& evidence)
{
    return std::min(weakLine(evidence.level), weakLine(evidence.upright));
}

/// Settles a mesh for good, if there is a grid under it.
bool settlesOnGrid(const LineFinder& lines, Mesh& mesh)
{
    for (const double least : {0.12, 0.22, 0.25}) {
        if (mesh.pitch() < kSmallestPitch || plainness(lines.settle(mesh)) < least) {
            return false;
        }
    }
    return mesh.isEven();
}

/// Adds rows and columns for as long as the lines run on into them.
Mesh grown(const LineFinder& lines, Mesh mesh)
{
    while (std::max(mesh.columns(), mesh.rows()) < kTooMany) {
        const int columns = mesh.columns();
        const int rows = mesh.rows();
        Mesh wider = mesh.withRing();
        const LineEvidence evidence = lines.settle(wider);
        const double least = std::max(0.27, 0.55 * evidence.part({1, 1, columns, rows}).mean());
        const auto runsOn = [&](const cv::Mat1f& crossing, int cell) {
            return static_cast<int>(cv::mean(crossing.col(cell).rowRange(1, crossing.rows - 1))[0] > least);
        };
        const cv::Rect cells(cv::Point(1 - runsOn(evidence.level, 0), 1 - runsOn(evidence.upright, 0)),
                             cv::Point(columns + 1 + runsOn(evidence.level, columns + 1),
                                       rows + 1 + runsOn(evidence.upright, rows + 1)));
        if (cells.area() == columns * rows) {
            break;
        }
        mesh = wider.part(cells);
        lines.settle(mesh);
    }
    return mesh;
}

/// A frame or a caption beside a grid can pass for one more row.
std::optional<Mesh> trimmedToGrid(const LineFinder& lines, Mesh mesh)
{
    const int size = std::min({mesh.columns(), mesh.rows(), kSizes[0]});
    const int spare = mesh.columns() + mesh.rows() - 2 * size;
    if (std::ranges::count(kSizes, size) == 0 || spare > (size == kSizes[0] ? 2 : 0)) {
        return std::nullopt;
    }
    const LineEvidence evidence = lines.settle(mesh);
    cv::Rect best(0, 0, size, size);
    for (int top = 0; top + size <= mesh.rows(); ++top) {
        for (int left = 0; left + size <= mesh.columns(); ++left) {
            const cv::Rect cells(left, top, size, size);
            best = evidence.part(cells).mean() > evidence.part(best).mean() ? cells : best;
        }
    }
    mesh = mesh.part(best);
    return settlesOnGrid(lines, mesh) ? std::optional(mesh) : std::nullopt;
}

/// Takes the cells of a mesh for boxes, or its one cell for a whole grid.
std::optional<Mesh> dividedToGrid(const LineFinder& lines, const Mesh& mesh)
{
    for (const int size : kSizes) {
        if (size % mesh.columns() != 0 || size % mesh.rows() != 0 || size == std::max(mesh.columns(), mesh.rows())) {
            continue;
        }
        if (Mesh cells = mesh.divided(size / mesh.columns(), size / mesh.rows()); settlesOnGrid(lines, cells)) {
            // A small grid may be just a box of a larger one.
            return size == kSizes[0] ? cells : trimmedToGrid(lines, grown(lines, cells));
        }
    }
    return std::nullopt;
}

class Search {
public:
    void tryFrom(const LineFinder& lines, const Quad& quad)
    {
        Mesh seed(quad);
        const auto covers = [&](const Mesh& known) {
            return known.contains(seed.centre()) && seed.area() < 1.3 * known.area();
        };
        const auto inSamePlace = [&](const Mesh& known) {
            return covers(known) && seed.area() < 4 * known.pitch() * known.pitch();
        };
        if (std::ranges::any_of(grids_, covers) || std::ranges::count_if(deadEnds_, inSamePlace) >= kPatience ||
            --seedsLeft_ < 0) {
            return;
        }
        std::optional<Mesh> grid = dividedToGrid(lines, seed);
        if (!grid && lines.settle(seed).mean() > 0.3 && seed.pitch() >= kSmallestPitch) {
            const Mesh lattice = grown(lines, seed);
            if (lattice.columns() > 1 && lattice.rows() > 1) {
                grid = trimmedToGrid(lines, lattice);
                grid = grid ? grid : dividedToGrid(lines, lattice);
                if (!grid) {
                    deadEnds_.push_back(lattice);
                }
            }
        }
        if (grid) {
            add(*grid);
        }
    }

    std::vector<Mesh> grids() const { return grids_; }

private:
    /// How often to start from a cell of a lattice that has led nowhere.
    static constexpr int kPatience = 4;

    void add(const Mesh& grid)
    {
        const auto overlaps = [&](const Mesh& other) {
            return other.contains(grid.centre()) || grid.contains(other.centre());
        };
        if (std::ranges::none_of(grids_,
                                 [&](const Mesh& other) { return overlaps(other) && other.rows() >= grid.rows(); })) {
            std::erase_if(grids_, overlaps);
            grids_.push_back(grid);
        }
    }

    std::vector<Mesh> grids_;
    std::vector<Mesh> deadEnds_;
    int seedsLeft_ = 500;
};

bool isMostlyDark(const Pyramid& grey)
{
    return cv::mean(grey.within(0).first)[0] < 80;
}

} // namespace

std::vector<Mesh> findGrids(const Pyramid& grey, const Cancel& cancel)
{
    std::vector<Mesh> grids;
    for (const bool lightOnDark : {isMostlyDark(grey), !isMostlyDark(grey)}) {
        const LineFinder lines(grey, lightOnDark);
        Search search;
        for (const Quad& seed : grids.empty() ? findSeeds(grey, lightOnDark) : std::vector<Quad>()) {
            if (cancel.requested()) {
                return {};
            }
            search.tryFrom(lines, seed);
        }
        grids = grids.empty() ? search.grids() : grids;
    }
    std::ranges::stable_sort(grids, std::greater(), &Mesh::area);
    return grids;
}

Mesh gridBetween(const Pyramid& grey, const Quad& corners)
{
    for (const bool lightOnDark : {isMostlyDark(grey), !isMostlyDark(grey)}) {
        for (const int size : kSizes) {
            if (Mesh mesh = Mesh(corners).divided(size, size); settlesOnGrid(LineFinder(grey, lightOnDark), mesh)) {
                return mesh;
            }
        }
    }
    return Mesh(corners).divided(kSizes[0], kSizes[0]);
}

} // namespace nonet::photo
