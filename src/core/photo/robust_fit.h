#pragma once

#include <cmath>
#include <opencv2/core.hpp>
#include <vector>

namespace nonet::photo {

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

} // namespace nonet::photo
