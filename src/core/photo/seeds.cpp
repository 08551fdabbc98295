#include "core/photo/seeds.h"

#include "core/photo/darkness.h"
#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <ranges>

namespace nonet::photo {
namespace {

std::optional<Quad> quadAround(const std::vector<cv::Point>& contour)
{
    constexpr int kSmallest = 11;
    constexpr double kLeastFit = 0.84;
    constexpr double kMostOblong = 2.2;
    if (const cv::Rect box = cv::boundingRect(contour); std::min(box.width, box.height) < kSmallest) {
        return std::nullopt;
    }
    std::vector<cv::Point> hull;
    cv::convexHull(contour, hull);
    std::vector<cv::Point> corners;
    cv::approxPolyDP(hull, corners, 0.04 * cv::arcLength(hull, true), true);
    if (corners.size() != 4 || cv::contourArea(corners) < kLeastFit * cv::contourArea(hull)) {
        return std::nullopt;
    }
    const auto side = [&](int index) { return cv::norm(corners[index] - corners[(index + 1) % 4]); };
    if (const auto [shortest, longest] = std::minmax({side(0), side(1), side(2), side(3)});
        longest > kMostOblong * shortest) {
        return std::nullopt;
    }
    if (cv::contourArea(corners, true) < 0) {
        std::ranges::reverse(corners);
    }
    std::ranges::rotate(corners,
                        std::ranges::min_element(corners, {}, [](cv::Point corner) { return corner.x + corner.y; }));
    return Quad{corners[0], corners[1], corners[2], corners[3]};
}

void addSeeds(std::vector<Quad>& seeds, const cv::Mat& mask, float scale)
{
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(mask, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    for (const auto& contour : contours) {
        if (std::optional<Quad> quad = quadAround(contour)) {
            std::ranges::transform(*quad, quad->begin(), [&](cv::Point2f corner) { return corner * scale; });
            seeds.push_back(*quad);
        }
    }
}

} // namespace

std::vector<Quad> findSeeds(const Pyramid& grey, bool lightOnDark)
{
    constexpr int kThickest = 15;
    constexpr int kMostShapes = 4000;
    std::vector<Quad> seeds;
    const auto [finest, finestScale] = grey.within(1500);
    for (const int side : {std::max(finest.cols, finest.rows), std::max(finest.cols, finest.rows) * 2 / 3}) {
        const auto [level, scale] = grey.within(side);
        const cv::Mat ink = darknessOf(lightOnDark ? cv::Mat(~level) : level, {kThickest, kThickest}, 8);
        // Faint lines need the low threshold; the high one parts a grid from the print around it.
        for (const double darkness : {0.07, 0.22}) {
            addSeeds(seeds, ink > darkness, scale);
        }
    }
    // A screenshot may be cropped to the cells.
    const cv::Point2f end = cv::Point2f(cv::Point(finest.size())) * finestScale;
    seeds.push_back({{{0, 0}, {end.x, 0}, end, {0, end.y}}});
    std::ranges::stable_sort(seeds, std::greater(),
                             [](const Quad& quad) { return (quad[2] - quad[0]).cross(quad[3] - quad[1]); });
    // Each threshold finds most shapes again.
    std::vector<Quad> distinct;
    for (const Quad& seed : seeds | std::views::take(kMostShapes)) {
        const double near = std::max(cv::norm(seed[2] - seed[0]) / 50, 5.0 * finestScale);
        const auto isAlike = [&](const Quad& other) {
            return std::ranges::equal(seed, other,
                                      [&](cv::Point2f a, cv::Point2f b) { return cv::norm(a - b) < near; });
        };
        if (std::ranges::none_of(distinct, isAlike)) {
            distinct.push_back(seed);
        }
    }
    return distinct;
}

} // namespace nonet::photo
