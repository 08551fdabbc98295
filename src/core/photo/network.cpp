#include "core/photo/network.h"

#include <QDataStream>
#include <QFile>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace nonet::photo {
namespace {

int readNumber(QDataStream& stream)
{
    quint16 number = 0;
    stream >> number;
    return number;
}

cv::Mat1f readHalves(QDataStream& stream, int rows, int columns)
{
    cv::Mat halves(rows, columns, CV_16F);
    std::generate_n(halves.ptr<quint16>(), halves.total(), [&] { return static_cast<quint16>(readNumber(stream)); });
    cv::Mat1f values;
    halves.convertTo(values, CV_32F);
    return values;
}

/// Most values are zero after a ReLU. Skipping them beats a general matrix product several times over.
void addProduct(const float* values, int count, const float* weights, float* __restrict sums, int outputs)
{
    for (int input = 0; input < count; ++input, weights += outputs) {
        if (const float value = values[input]; value > 0) {
            for (int output = 0; output < outputs; ++output) {
                sums[output] += value * weights[output];
            }
        }
    }
}

} // namespace

Network::Network(const QString& name)
{
    QFile file(":/photo/" + name + ".weights");
    CV_Assert(file.open(QIODevice::ReadOnly));
    QDataStream stream(&file);
    stream.setByteOrder(QDataStream::LittleEndian);
    side_ = readNumber(stream);
    layers_.resize(readNumber(stream));
    for (Layer& layer : layers_) {
        for (int* number : {&layer.inputs, &layer.outputs, &layer.kernel, &layer.stride, &layer.padding}) {
            *number = readNumber(stream);
        }
        layer.weights = readHalves(stream, layer.kernel * layer.kernel * layer.inputs, layer.outputs);
        layer.biases = readHalves(stream, 1, layer.outputs);
    }
}

cv::Mat1f Network::Layer::applyTo(const cv::Mat1f& image, int& side) const
{
    const int next = (side + 2 * padding - kernel) / stride + 1;
    cv::Mat1f result;
    cv::repeat(biases, next * next, 1, result);
    for (int pixel = 0; pixel < result.rows; ++pixel) {
        const int top = pixel / next * stride - padding;
        const int left = pixel % next * stride - padding;
        const int first = std::max(left, 0);
        const int count = std::min(left + kernel, side) - first;
        for (int row = std::max(top, 0); row < std::min(top + kernel, side); ++row) {
            addProduct(image[row * side + first], count * inputs,
                       weights[((row - top) * kernel + first - left) * inputs], result[pixel], outputs);
        }
    }
    side = next;
    return result;
}

std::vector<float> Network::classify(const cv::Mat1f& ink) const
{
    int side = side_;
    cv::Mat1f image = ink.clone().reshape(1, side * side);
    for (const Layer& layer : layers_) {
        image = layer.applyTo(image, side);
    }
    std::vector<float> chances(image.begin(), image.end());
    const float best = std::ranges::max(chances);
    std::ranges::transform(chances, chances.begin(), [&](float score) { return std::exp(score - best); });
    const float total = std::accumulate(chances.begin(), chances.end(), 0.0F);
    std::ranges::transform(chances, chances.begin(), [&](float chance) { return chance / total; });
    return chances;
}

} // namespace nonet::photo
