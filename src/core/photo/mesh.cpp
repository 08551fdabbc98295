#include "core/photo/mesh.h"

#include "core/photo/robust_fit.h"
#include <algorithm>
#include <cmath>
#include <numeric>
#include <opencv2/imgproc.hpp>

namespace nonet::photo {
namespace {

bool isEvenAcross(const cv::Mat2f& nodes)
{
    constexpr double kLargestBend = 0.2;
    for (int row = 0; row < nodes.rows; ++row) {
        for (int column = 2; column < nodes.cols; ++column) {
            const cv::Vec2f before = nodes(row, column - 1) - nodes(row, column - 2);
            const cv::Vec2f after = nodes(row, column) - nodes(row, column - 1);
            if (cv::norm(after - before) > kLargestBend * cv::norm(after + before) / 2) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

Mesh::Mesh(const Quad& corners) : nodes_(2, 2)
{
    nodes_ << corners[0], corners[1], corners[3], corners[2];
}

Quad Mesh::cornersOf(const cv::Rect& cells) const
{
    const cv::Point end = cells.br();
    return {nodes_(cells.y, cells.x), nodes_(cells.y, end.x), nodes_(end.y, end.x), nodes_(end.y, cells.x)};
}

double Mesh::area() const
{
    return cv::contourArea(corners());
}

double Mesh::pitch() const
{
    return std::sqrt(area() / (columns() * rows()));
}

cv::Point2f Mesh::centre() const
{
    return at(static_cast<float>(columns()) / 2, static_cast<float>(rows()) / 2);
}

bool Mesh::contains(cv::Point2f point) const
{
    return cv::pointPolygonTest(corners(), point, false) >= 0;
}

bool Mesh::isEven() const
{
    return isEvenAcross(nodes_) && isEvenAcross(cv::Mat(nodes_.t()));
}

cv::Vec2f Mesh::at(float x, float y) const
{
    const int column = std::clamp(cvFloor(x), 0, columns() - 1);
    const int row = std::clamp(cvFloor(y), 0, rows() - 1);
    x -= static_cast<float>(column);
    y -= static_cast<float>(row);
    const auto along = [&](int line) { return nodes_(line, column) * (1 - x) + nodes_(line, column + 1) * x; };
    return along(row) * (1 - y) + along(row + 1) * y;
}

double Mesh::agreementWith(const Mesh& other) const
{
    const double near = pitch() / 10;
    const auto isNear = [&](const cv::Vec2f& a, const cv::Vec2f& b) { return cv::norm(a - b) < near ? 1.0 : 0.0; };
    return std::inner_product(nodes_.begin(), nodes_.end(), other.nodes_.begin(), 0.0, std::plus(), isNear) /
           static_cast<double>(nodes_.total());
}

Mesh Mesh::smoothed() const
{
    using Fit = RobustFit<12>;
    const auto termsAt = [&](cv::Point node) {
        const double x = 2.0 * node.x / columns() - 1;
        const double y = 2.0 * node.y / rows() - 1;
        const std::array terms{1.0,       x,         y,         x * y,     x * x,         y * y,
                               x * x * y, x * y * y, x * x * x, y * y * y, x * x * x * y, x * y * y * y};
        return Fit::Vector(terms.data());
    };
    Mesh flat = Mesh(corners()).divided(columns(), rows());
    for (int axis = 0; axis < 2; ++axis) {
        Fit fit;
        for (auto node = nodes_.begin(); node != nodes_.end(); ++node) {
            fit.add(termsAt(node.pos()), (*node)[axis] - flat.nodes_(node.pos())[axis], 1);
        }
        const Fit::Vector bend = fit.solve(pitch() / 14);
        for (auto node = flat.nodes_.begin(); node != flat.nodes_.end(); ++node) {
            (*node)[axis] += static_cast<float>(bend.dot(termsAt(node.pos())));
        }
    }
    return flat;
}

Mesh Mesh::part(const cv::Rect& cells) const
{
    cv::Mat2f nodes(cells.height + 1, cells.width + 1);
    for (auto node = nodes.begin(); node != nodes.end(); ++node) {
        const cv::Point2f place = cells.tl() + node.pos();
        *node = at(place.x, place.y);
    }
    return Mesh(nodes);
}

Mesh Mesh::divided(int across, int down) const
{
    cv::Mat2f steps(down + 1, across + 1);
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        *step = cv::Point2f(step.pos());
    }
    const Quad whole = Mesh(steps).corners();
    cv::Mat2f nodes(rows() * down + 1, columns() * across + 1);
    for (int row = 0; row < rows(); ++row) {
        for (int column = 0; column < columns(); ++column) {
            cv::perspectiveTransform(steps, nodes(cv::Rect({column * across, row * down}, steps.size())),
                                     cv::getPerspectiveTransform(whole, cornersOf({column, row, 1, 1})));
        }
    }
    return Mesh(nodes);
}

Mesh Mesh::shifted(const cv::Mat1f& right, const cv::Mat1f& down) const
{
    cv::Mat2f nodes(nodes_.size());
    for (auto node = nodes.begin(); node != nodes.end(); ++node) {
        const cv::Point2f place = node.pos();
        *node = at(place.x + right(node.pos()), place.y + down(node.pos()));
    }
    return Mesh(nodes);
}

cv::Mat2f Mesh::map(int cellPixels) const
{
    cv::Mat2f fine;
    cv::resize(nodes_, fine, nodes_.size() * cellPixels);
    return fine(cv::Rect(cellPixels / 2, cellPixels / 2, columns() * cellPixels, rows() * cellPixels));
}

Pyramid::Pyramid(const cv::Mat& picture) : levels_{picture}
{
    constexpr int kSmallest = 64;
    while (std::max(levels_.back().cols, levels_.back().rows) > kSmallest) {
        cv::Mat half;
        cv::pyrDown(levels_.back(), half);
        levels_.push_back(half);
    }
}

std::pair<cv::Mat, float> Pyramid::within(int side) const
{
    std::size_t level = 0;
    while (level + 1 < levels_.size() && std::max(levels_[level].cols, levels_[level].rows) > side) {
        ++level;
    }
    return {levels_[level], static_cast<float>(1 << level)};
}

cv::Mat Pyramid::straightened(const Mesh& mesh, int cellPixels, int margin, std::optional<double> fill) const
{
    constexpr double kLongestStride = 1.7;
    std::size_t level = 0;
    while (level + 1 < levels_.size() && mesh.pitch() / (1 << level) > kLongestStride * cellPixels) {
        ++level;
    }
    const cv::Rect wanted(cellPixels - margin, cellPixels - margin, mesh.columns() * cellPixels + 2 * margin,
                          mesh.rows() * cellPixels + 2 * margin);
    const cv::Mat map = mesh.withRing().map(cellPixels)(wanted) / (1 << level);
    cv::Mat straight;
    cv::remap(levels_[level], straight, map, {}, cv::INTER_LINEAR, fill ? cv::BORDER_CONSTANT : cv::BORDER_REPLICATE,
              cv::Scalar::all(fill.value_or(0)));
    return straight;
}

} // namespace nonet::photo
