#include "core/photo/lines.h"

#include "core/photo/darkness.h"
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
        constexpr float kFaint = 0.01F;
        constexpr int kMidCell = 6;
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
        // Lines of text look like lines too, but they also run through the middle of the cells.
        const float clutter = std::min(sharp_(highest(sharp_, cell, first, first + kMidCell), cell),
                                       sharp_(highest(sharp_, cell, first + kPitch - kMidCell, first + kPitch), cell));
        const float strength = std::max(sharp_(row, cell) - clutter, 0.0F);
        return {(row - first - kHalf + 0.5 + (after - before) / (2 * bend)) / kPitch, strength / (strength + kFaint)};
    }

private:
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

/// Least squares that shrug off outliers, and stay near zero where there is no evidence.
template <int Terms>
class RobustFit {
public:
    using Vector = cv::Vec<double, Terms>;

    void add(const Vector& terms, double value, double weight) { samples_.push_back({terms, value, weight}); }

    /// `tolerance` is the error from which a sample counts for little.
    Vector solve(double tolerance) const
    {
        constexpr double kCaution = 0.02;
        Vector fit;
        for (const double slack : {8, 3, 1, 1}) {
            auto normal = cv::Matx<double, Terms, Terms>::eye() * kCaution;
            Vector right;
            for (const Sample& sample : samples_) {
                const double error = (sample.value - fit.dot(sample.terms)) / (slack * tolerance);
                const double weight = sample.weight / std::pow(1 + error * error, 2);
                normal += sample.terms * sample.terms.t() * weight;
                right += sample.terms * (sample.value * weight);
            }
            fit = normal.solve(right, cv::DECOMP_CHOLESKY);
        }
        return fit;
    }

private:
    struct Sample {
        Vector terms;
        double value;
        double weight;
    };

    std::vector<Sample> samples_;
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
                static_cast<float>(profiles.peakNear(line, cell, shiftAt(cell + 0.5), kTolerance).evidence);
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

LineEvidence LineFinder::settle(Mesh& mesh) const
{
    cv::Mat1b straight = grey_.straightened(mesh, kPitch, kHalf, lightOnDark_ ? 0 : 255);
    if (lightOnDark_) {
        straight = ~straight;
    }
    LineEvidence evidence;
    const cv::Mat1f down = shiftsOf(Profiles(straight), evidence.level);
    const cv::Mat1f right = shiftsOf(Profiles(cv::Mat(straight.t())), evidence.upright);
    mesh = mesh.shifted(cv::Mat(right.t()), down);
    return evidence;
}

} // namespace nonet::photo
