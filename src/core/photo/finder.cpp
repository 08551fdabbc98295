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
constexpr double kPlainFit = 0.87;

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

/// Whether the first and the last line are about as dark as the darkest between them.
std::pair<int, int> boldBorders(const cv::Mat1f& evidence)
{
    cv::Mat1f darkness;
    cv::reduce(evidence / (1 - evidence), darkness, 1, cv::REDUCE_AVG);
    const double darkest = cv::norm(darkness.rowRange(1, darkness.rows - 1), cv::NORM_INF);
    return {darkness(0) > darkest / 2, darkness(darkness.rows - 1) > darkest / 2};
}

/// A border may be cropped off, or merge with a dark surround. The lines within then say better where it is.
Mesh withSureBorders(const Mesh& mesh, const LineEvidence& evidence)
{
    const auto [top, bottom] = boldBorders(evidence.level);
    const auto [left, right] = boldBorders(evidence.upright);
    const cv::Rect sure(cv::Point(1 - left, 1 - top), cv::Point(mesh.columns() - 1 + right, mesh.rows() - 1 + bottom));
    return mesh.part(sure).part({-sure.x, -sure.y, mesh.columns(), mesh.rows()});
}

/// Settles a mesh for good, if there is a grid under it.
bool settlesOnGrid(const LineFinder& lines, Mesh& mesh)
{
    double agreement = 0;
    for (const double least : {0.12, 0.22, 0.25}) {
        if (mesh.pitch() < kSmallestPitch) {
            return false;
        }
        const LineEvidence evidence = lines.settle(mesh);
        if (plainness(evidence) < least) {
            return false;
        }
        const Mesh traced = withSureBorders(mesh, evidence);
        mesh = traced.smoothed();
        agreement = mesh.agreementWith(traced);
    }
    return agreement > 0.7 && mesh.isEven();
}

/// Adds rows and columns for as long as the lines run on into them.
Mesh grown(const LineFinder& lines, Mesh mesh)
{
    while (std::max(mesh.columns(), mesh.rows()) < kTooMany) {
        const int columns = mesh.columns();
        const int rows = mesh.rows();
        Mesh wider = mesh.withRing();
        const LineEvidence evidence = lines.settle(wider);
        const double least = std::max(0.33, 0.55 * evidence.part({1, 1, columns, rows}).mean());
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

/// Where a search has been: a grid, or a lattice that led nowhere.
struct Place {
    Mesh mesh;
    bool isGrid = false;
    double merit = 0;
    int patience = 0; ///< How many more seeds within it to try.
};

/// A seed can lead to a mesh that is a row off or has slipped. So unless a grid fits plainly, further seeds within it
/// get their turn, and the best fit stays.
class Search {
public:
    explicit Search(const LineFinder& lines) : lines_(lines) {}

    void tryFrom(const Quad& quad)
    {
        const Mesh seed(quad);
        for (Place& place : places_) {
            const double largest = place.isGrid ? 1.3 * place.mesh.area() : 4 * std::pow(place.mesh.pitch(), 2);
            if (place.mesh.contains(seed.centre()) && seed.area() < largest && --place.patience < 0) {
                return;
            }
        }
        if (--seedsLeft_ < 0) {
            return;
        }
        if (const std::optional<Mesh> grid = gridFrom(seed)) {
            add(*grid);
        }
    }

    std::vector<Place> grids() const
    {
        std::vector<Place> found;
        std::ranges::copy_if(places_, std::back_inserter(found), &Place::isGrid);
        return found;
    }

private:
    std::optional<Mesh> gridFrom(Mesh seed)
    {
        std::optional<Mesh> grid = dividedToGrid(lines_, seed);
        if (grid || lines_.settle(seed).mean() < 0.3 || seed.pitch() < kSmallestPitch) {
            return grid;
        }
        const Mesh lattice = grown(lines_, seed);
        if (lattice.columns() == 1 || lattice.rows() == 1) {
            return std::nullopt;
        }
        grid = trimmedToGrid(lines_, lattice);
        grid = grid ? grid : dividedToGrid(lines_, lattice);
        if (!grid) {
            places_.push_back({lattice, false, 0, 4});
        }
        return grid;
    }

    void add(const Mesh& grid)
    {
        constexpr double kLeastFit = 0.45;
        const double fit = lines_.fitOf(grid);
        // A part of a grid fits better than the whole, since it leaves out the worst.
        Place found{grid, true, fit + 0.03 * grid.rows(), fit > kPlainFit && grid.rows() == kSizes[0] ? 0 : 10};
        const auto overlaps = [&](const Place& other) {
            return other.isGrid && (other.mesh.contains(grid.centre()) || grid.contains(other.mesh.centre()));
        };
        if (fit > kLeastFit && std::ranges::none_of(places_, [&](const Place& other) {
                return overlaps(other) && other.merit >= found.merit;
            })) {
            std::erase_if(places_, overlaps);
            places_.push_back(std::move(found));
        }
    }

    const LineFinder& lines_;
    std::vector<Place> places_;
    int seedsLeft_ = 500;
};

bool isMostlyDark(const Pyramid& grey)
{
    return cv::mean(grey.within(0).first)[0] < 80;
}

} // namespace

std::vector<Mesh> findGrids(const Pyramid& grey, const Cancel& cancel)
{
    std::vector<Place> best;
    const auto meritOf = [](const std::vector<Place>& places) {
        return places.empty() ? 0 : std::ranges::max(places, {}, &Place::merit).merit;
    };
    for (const bool lightOnDark : {isMostlyDark(grey), !isMostlyDark(grey)}) {
        if (meritOf(best) > kPlainFit + 0.05) {
            break;
        }
        const LineFinder lines(grey, lightOnDark);
        Search search(lines);
        for (const Quad& seed : findSeeds(grey, lightOnDark)) {
            if (cancel.requested()) {
                return {};
            }
            search.tryFrom(seed);
        }
        best = meritOf(search.grids()) > meritOf(best) ? search.grids() : best;
    }
    std::vector<Mesh> grids;
    std::ranges::transform(best, std::back_inserter(grids), &Place::mesh);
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
