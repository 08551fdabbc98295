#include "core/photo/patches.h"

#include "core/photo/darkness.h"
#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace nonet::photo {
namespace {

static_assert(kCellPixels == 100, "Parts of a cell are given in pixels");

/// A cell without its lines.
cv::Rect inset(int margin)
{
    return {margin, margin, kCellPixels - 2 * margin, kCellPixels - 2 * margin};
}

template <typename Value>
float quantile(const cv::Mat_<Value>& values, double share)
{
    std::vector<Value> sorted(values.begin(), values.end());
    const auto wanted = sorted.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(sorted.size() - 1));
    std::ranges::nth_element(sorted, wanted);
    return *wanted;
}

double brightest(const cv::Mat& values, const cv::Mat& mask = {})
{
    return cv::norm(values, cv::NORM_INF, mask);
}

/// Positive if what stands out from the paper is lighter than it.
double lightness(const cv::Mat1b& cell)
{
    cv::Mat1b small;
    cv::resize(cell, small, {}, 0.25, 0.25, cv::INTER_AREA);
    return quantile(small, 0.99) + quantile(small, 0.01) - 2 * quantile(small, 0.5);
}

/// Of the blots that reach into the middle. The others are notes, sums and outlines.
cv::Rect boundsOfMiddle(const cv::Mat& ink)
{
    constexpr int kSide = 24;
    const cv::Rect middle((ink.cols - kSide) / 2, (ink.rows - kSide) / 2, kSide, kSide);
    std::vector<std::vector<cv::Point>> blots;
    cv::findContours(ink, blots, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    cv::Rect bounds;
    for (const auto& blot : blots) {
        bounds |= (cv::boundingRect(blot) & middle).empty() ? cv::Rect() : cv::boundingRect(blot);
    }
    return bounds;
}

bool hasLightDigit(const cv::Mat1b& cell)
{
    constexpr int kPlainlyLighter = 50;
    cv::Mat1b rim(cell.size(), 0);
    cv::rectangle(rim, inset(12), 1);
    return brightest(cell(inset(25))) > brightest(cell, rim) + kPlainlyLighter;
}

} // namespace

Patches::Patches(const cv::Mat3b& straightened) : size_(straightened.cols / kCellPixels), colour_(straightened.clone())
{
    constexpr int kSide = 40;
    cv::cvtColor(colour_, grey_, cv::COLOR_RGB2GRAY);
    double light = 0;
    for (int index = 0; index < size_ * size_; ++index) {
        light += lightness(grey_(area(index, inset(12))));
    }
    if (light > 0) {
        colour_ = ~colour_;
        grey_ = ~grey_;
    }
    cv::Mat1f allInk;
    for (int index = 0; index < size_ * size_; ++index) {
        reversed_.push_back(hasLightDigit(grey_(area(index, inset(0)))));
        allInk.push_back(cell(index, kSide));
    }
    fullInk_ = std::max(quantile(allInk, 0.985), 0.05F);
}

cv::Rect Patches::area(int index, const cv::Rect& part) const
{
    return part + cv::Point(index % size_, index / size_) * kCellPixels + cv::Point(kMarginPixels, kMarginPixels);
}

// The training does the same, in `photograph` of tools/training/canvas.py.
cv::Mat1f Patches::inkOf(int index, const cv::Rect& part, int side) const
{
    cv::Mat1b grey;
    cv::resize(grey_(area(index, part)), grey, {side, side}, 0, 0, cv::INTER_AREA);
    if (reversed_[index]) {
        grey = ~grey;
    }
    return cv::Mat(cv::min(darknessOf(grey, {side / 2 + 1, side / 2 + 1}, 8) / fullInk_, 2));
}

cv::Mat1f Patches::cell(int index, int side) const
{
    return inkOf(index, inset(-5), side);
}

cv::Mat1f Patches::corner(int index, int side) const
{
    return inkOf(index, {-8, -8, 68, 68}, side);
}

cv::Mat1f Patches::edge(int index, bool below, int side) const
{
    return below ? cv::Mat1f(cv::Mat(inkOf(index, {10, 70, 80, 60}, side).t())) : inkOf(index, {70, 10, 60, 80}, side);
}

void Patches::measure(int index, SeenCell& seen) const
{
    constexpr int kMargin = 10;
    const cv::Rect middle = area(index, {22, kMargin, 56, kCellPixels - 2 * kMargin});
    const cv::Mat1b grey = cv::Mat(grey_(middle) ^ (reversed_[index] ? 255 : 0));
    const float paper = quantile(grey, 0.75);
    const float darkest = quantile(grey, 0.015);
    const cv::Scalar paperColour = cv::mean(colour_(middle), grey >= paper);
    const cv::Scalar inkColour = cv::mean(colour_(middle), grey <= darkest + (paper - darkest) / 5);
    for (int channel = 0; channel < 3; ++channel) {
        seen.paper[channel] = static_cast<float>(paperColour[channel] / 255);
        seen.ink[channel] = static_cast<float>(1 - inkColour[channel] / (paperColour[channel] + 1));
    }
    const cv::Rect digit = boundsOfMiddle(grey < (paper + darkest) / 2);
    seen.top = static_cast<float>(kMargin + digit.y) / kCellPixels;
    seen.bottom = static_cast<float>(kMargin + digit.br().y) / kCellPixels;
}

} // namespace nonet::photo
