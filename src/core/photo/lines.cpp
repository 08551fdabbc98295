#include "core/photo/lines.h"

#include "core/photo/darkness.h"
#include "core/photo/robust_fit.h"
#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

namespace nonet::photo {
namespace {

constexpr int kPitch = 32;
constexpr int kHalf = kPitch / 2;

/// For each level side of a cell, how much of a dark line there is at each offset from it.
class Profiles {
public:
    /// The straightened cells, with half a cell around them.
    explicit Profiles(const cv::Mat1b& straight)
    {
        constexpr int kPieces = 4;
        constexpr int kThickest = 11;
        const int cells = straight.cols / kPitch - 1;
        cv::Mat1b pieces;
        cv::resize(straight.colRange(kHalf, straight.cols - kHalf), pieces, {cells * kPieces, straight.rows}, 0, 0,
                   cv::INTER_AREA);
        cv::Mat ink = darknessOf(pieces, {1, kThickest}, 24);
        cv::GaussianBlur(ink, ink, {1, 0}, 1, 1.5);
        // A digit never spans all pieces of a cell.
        cv::reduce(ink.reshape(1, ink.rows * cells), ink, 1, cv::REDUCE_MIN);
        sharp_ = ink.reshape(1, straight.rows);
        // Smoothed further, a line and the outlines of cages on both sides of it have one peak.
        cv::GaussianBlur(sharp_, smooth_, {1, 0}, 1, 1.7);
    }

    int lines() const { return sharp_.rows / kPitch; }
    int cells() const { return sharp_.cols; }

    struct Peak {
        double offset = 0; ///< In cells.
        double evidence = 0;
    };

    Peak peakNear(int line, int cell, double expected, double reach) const
    {
        const int first = line * kPitch;
        const auto rowOf = [&](double offset) {
            return first + std::clamp(cvRound(kHalf - 0.5 + offset * kPitch), 1, kPitch - 2);
        };
        const int row = highest(smooth_, cell, rowOf(expected - reach), rowOf(expected + reach) + 1);
        const double before = smooth_(row - 1, cell);
        const double after = smooth_(row + 1, cell);
        const double bend = 2.0 * smooth_(row, cell) - before - after;
        if (bend <= 0 || std::abs(after - before) > 2 * bend) {
            return {expected, 0};
        }
        return {middleNear(first, cell, row - first + (after - before) / (2 * bend)), evidenceAt(first, cell, row)};
    }

    double meanOnLines() const
    {
        double total = 0;
        for (int first = 0; first < sharp_.rows; first += kPitch) {
            for (int cell = 0; cell < cells(); ++cell) {
                total += evidenceAt(first, cell, highest(sharp_, cell, first + kHalf - 1, first + kHalf + 1));
            }
        }
        return total / (lines() * cells());
    }

private:
    double evidenceAt(int first, int cell, int row) const
    {
        constexpr float kFaint = 0.01F;
        constexpr int kMidCell = 6;
        // Lines of text look like lines too, but they also run through the middle of the cells.
        const float clutter = std::min(sharp_(highest(sharp_, cell, first, first + kMidCell), cell),
                                       sharp_(highest(sharp_, cell, first + kPitch - kMidCell, first + kPitch), cell));
        const float strength = std::max(sharp_(row, cell) - clutter, 0.0F);
        return strength / (strength + kFaint);
    }

    /// A faint line may lie between the darker outlines of two cages, so it is not where the most ink is, but amid it.
    double middleNear(int first, int cell, double row) const
    {
        constexpr double kReach = 8;
        const float floor = smooth_(first + cvRound(row), cell) / 3;
        for (int round = 0; round < 2; ++round) {
            double mass = 1e-9;
            double moment = mass * row;
            for (int at = std::max(cvCeil(row - kReach), 0); at < std::min(cvCeil(row + kReach), kPitch); ++at) {
                const double ink = std::max(sharp_(first + at, cell) - floor, 0.0F);
                mass += ink;
                moment += ink * at;
            }
            row = moment / mass;
        }
        return (row - kHalf + 0.5) / kPitch;
    }

    static int highest(const cv::Mat1f& values, int column, int begin, int end)
    {
        int best = begin;
        for (int row = begin + 1; row < end; ++row) {
            best = values(row, column) > values(best, column) ? row : best;
        }
        return best;
    }

    cv::Mat1f sharp_;
    cv::Mat1f smooth_;
};

/// Moves the level lines: first all together, as a page bends, and then each by itself.
cv::Mat1f shiftsOf(const Profiles& profiles, cv::Mat1f& evidence)
{
    constexpr double kWideReach = 0.33;
    constexpr double kNarrowReach = 0.14;
    constexpr double kTolerance = 0.07;
    const int lines = profiles.lines();
    const int cells = profiles.cells();
    // Scaled so that a short line can hardly bend.
    const auto along = [&](double cell) { return (cell - cells / 2.0) / 5; };
    const auto pageTerms = [&](int line, double cell) {
        const double x = along(cell);
        const double y = (2.0 * line - lines + 1) / lines;
        return RobustFit<8>::Vector(1, x, y, x * y, x * x, y * y, x * x * y, x * y * y);
    };
    const auto lineTerms = [&](double cell) {
        const double x = along(cell);
        return RobustFit<4>::Vector(1, x, x * x, x * x * x);
    };

    RobustFit<8> page;
    for (int line = 0; line < lines; ++line) {
        for (int cell = 0; cell < cells; ++cell) {
            const Profiles::Peak peak = profiles.peakNear(line, cell, 0, kWideReach);
            page.add(pageTerms(line, cell + 0.5), peak.offset, std::pow(peak.evidence, 2));
        }
    }
    const auto bend = page.solve(kTolerance);

    cv::Mat1f shifts(lines, cells + 1);
    evidence.create(lines, cells);
    for (int line = 0; line < lines; ++line) {
        RobustFit<4> own;
        for (int cell = 0; cell < cells; ++cell) {
            const double expected = bend.dot(pageTerms(line, cell + 0.5));
            const Profiles::Peak peak = profiles.peakNear(line, cell, expected, kNarrowReach);
            own.add(lineTerms(cell + 0.5), peak.offset - expected, std::pow(peak.evidence, 2));
        }
        const auto rest = own.solve(kTolerance);
        const auto shiftAt = [&](double cell) { return bend.dot(pageTerms(line, cell)) + rest.dot(lineTerms(cell)); };
        for (int node = 0; node <= cells; ++node) {
            shifts(line, node) = static_cast<float>(std::clamp(shiftAt(node), -0.45, 0.45));
        }
        for (int cell = 0; cell < cells; ++cell) {
            evidence(line, cell) =
                static_cast<float>(profiles.peakNear(line, cell, shiftAt(cell + 0.5), kNarrowReach).evidence);
        }
    }
    return shifts;
}

} // namespace

LineEvidence LineEvidence::part(const cv::Rect& cells) const
{
    return {level(cv::Rect(cells.x, cells.y, cells.width, cells.height + 1)),
            upright(cv::Rect(cells.y, cells.x, cells.height, cells.width + 1))};
}

cv::Mat LineFinder::straightened(const Mesh& mesh) const
{
    const cv::Mat straight = grey_.straightened(mesh, kPitch, kHalf, lightOnDark_ ? 0 : 255);
    return lightOnDark_ ? cv::Mat(~straight) : straight;
}

double LineFinder::fitOf(const Mesh& mesh) const
{
    const cv::Mat straight = straightened(mesh);
    return (Profiles(straight).meanOnLines() + Profiles(cv::Mat(straight.t())).meanOnLines()) / 2;
}

LineEvidence LineFinder::settle(Mesh& mesh) const
{
    const cv::Mat straight = straightened(mesh);
    LineEvidence evidence;
    const cv::Mat1f down = shiftsOf(Profiles(straight), evidence.level);
    const cv::Mat1f right = shiftsOf(Profiles(cv::Mat(straight.t())), evidence.upright);
    mesh = mesh.shifted(cv::Mat(right.t()), down);
    return evidence;
}

} // namespace nonet::photo
