#pragma once

#include <QString>
#include <opencv2/core.hpp>
#include <vector>

namespace nonet::photo {

/// A stack of convolutions with ReLU between them, as tools/training writes it.
///
/// The file has 16-bit little-endian numbers: the side of the input and the number of layers; then for each layer its
/// inputs, outputs, kernel side, stride and padding, and as half floats its weights (by row, column, input and output)
/// and biases.
class Network {
public:
    /// By its name in resources/photo.
    explicit Network(const QString& name);

    int side() const { return side_; }
    /// The chance of each class.
    std::vector<float> classify(const cv::Mat1f& ink) const;

private:
    struct Layer {
        int inputs = 0;
        int outputs = 0;
        int kernel = 0;
        int stride = 0;
        int padding = 0;
        cv::Mat1f weights;
        cv::Mat1f biases;

        /// A row for each pixel of a square, and a column for each channel.
        cv::Mat1f applyTo(const cv::Mat1f& image, int& side) const;
    };

    int side_ = 0;
    std::vector<Layer> layers_;
};

} // namespace nonet::photo
