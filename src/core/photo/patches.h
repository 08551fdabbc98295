#pragma once

#include "core/photo/sight.h"

#include <opencv2/core.hpp>

namespace nonet::photo {

/// Cuts a straightened grid into the pieces that the networks were trained on: ink from 0 to 2, where 1 is as dark as
/// the print, whatever the light and the paper.
class Patches {
public:
    explicit Patches(const cv::Mat3b& straightened);

    int size() const { return size_; }
    cv::Mat1f cell(int index, int side) const;
    /// The top left of a cell.
    cv::Mat1f corner(int index, int side) const;
    /// The line to the right of a cell or below it, upright.
    cv::Mat1f edge(int index, bool below, int side) const;
    /// Fills in the colours, and how far the digit reaches.
    void measure(int index, SeenCell& seen) const;

private:
    /// In hundredths of a cell, from its top left.
    cv::Rect area(int index, const cv::Rect& part) const;
    cv::Mat1f inkOf(int index, const cv::Rect& part, int side) const;

    int size_;
    cv::Mat3b colour_;
    cv::Mat1b grey_;
    std::vector<bool> reversed_; ///< The cells with light ink in a grid with dark ink, such as an app's cursor.
    float fullInk_ = 1;
};

} // namespace nonet::photo
