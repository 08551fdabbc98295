#pragma once

#include <array>
#include <opencv2/core.hpp>
#include <optional>
#include <vector>

namespace nonet::photo {

/// Clockwise from the top left.
using Quad = std::array<cv::Point2f, 4>;

/// Where the lines of a lattice cross in a picture. Each crossing is free, so a mesh follows a curved page.
class Mesh {
public:
    /// A single cell.
    explicit Mesh(const Quad& corners);

    int columns() const { return nodes_.cols - 1; }
    int rows() const { return nodes_.rows - 1; }
    Quad corners() const { return cornersOf({0, 0, columns(), rows()}); }
    double area() const;
    /// The side of an average cell, in pixels.
    double pitch() const;
    cv::Point2f centre() const;
    bool contains(cv::Point2f point) const;
    /// Whether neighbouring cells are about as alike as perspective leaves them.
    bool isEven() const;

    /// The share of the crossings that lie within a tenth of a cell of the other's.
    double agreementWith(const Mesh& other) const;

    /// The nearest mesh that a bent page could show. Whatever has led single lines astray is evened out.
    Mesh smoothed() const;
    /// These cells, which may lie beyond the mesh.
    Mesh part(const cv::Rect& cells) const;
    Mesh withRing() const { return part({-1, -1, columns() + 2, rows() + 2}); }
    /// Each cell cut into so many.
    Mesh divided(int across, int down) const;
    /// Each crossing moved by a share of a cell.
    Mesh shifted(const cv::Mat1f& right, const cv::Mat1f& down) const;
    /// For each pixel of the straightened cells, where it is in the picture.
    cv::Mat2f map(int cellPixels) const;

private:
    explicit Mesh(cv::Mat2f nodes) : nodes_(std::move(nodes)) {}
    Quad cornersOf(const cv::Rect& cells) const;
    cv::Vec2f at(float x, float y) const;

    cv::Mat2f nodes_;
};

/// A picture and its halvings, so that it can be sampled at any scale without losing thin lines.
class Pyramid {
public:
    explicit Pyramid(const cv::Mat& picture);

    /// The largest halving that has at most this many pixels on its longer side, and its scale.
    std::pair<cv::Mat, float> within(int side) const;
    /// The cells of a mesh and a margin of up to one cell. Without a fill, the edge of the picture is repeated.
    cv::Mat straightened(const Mesh& mesh, int cellPixels, int margin, std::optional<double> fill = {}) const;

private:
    std::vector<cv::Mat> levels_;
};

} // namespace nonet::photo
