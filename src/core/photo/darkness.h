#pragma once

#include <opencv2/imgproc.hpp>

namespace nonet::photo {

/// The share of the paper's light that each pixel lacks. What is larger than `widest`, such as a shadow or a tinted
/// cell, counts as paper. `floor` keeps the noise of dark places down.
inline cv::Mat darknessOf(const cv::Mat& grey, cv::Size widest, double floor)
{
    cv::Mat paper;
    cv::morphologyEx(grey, paper, cv::MORPH_CLOSE, cv::getStructuringElement(cv::MORPH_RECT, widest));
    cv::Mat darkness;
    cv::divide(paper - grey, paper + floor, darkness, 1, CV_32F);
    return darkness;
}

} // namespace nonet::photo
