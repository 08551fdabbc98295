#pragma once

#include "core/photo/mesh.h"

namespace nonet::photo {

/// How plainly each side of each cell shows as a line, from 0 to 1.
struct LineEvidence {
    cv::Mat1f level;   ///< A row for each level line, and a column for each cell that it passes.
    cv::Mat1f upright; ///< Likewise, a row for each upright line.

    LineEvidence part(const cv::Rect& cells) const;
    double mean() const { return (cv::mean(level)[0] + cv::mean(upright)[0]) / 2; }
};

/// Finds the lines that run near those of a mesh, either dark on light or light on dark.
class LineFinder {
public:
    LineFinder(const Pyramid& grey, bool lightOnDark) : grey_(grey), lightOnDark_(lightOnDark) {}

    /// Moves the mesh onto them, by up to a third of a cell.
    LineEvidence settle(Mesh& mesh) const;
    /// How much of the mesh lies right on lines, from 0 to 1.
    double fitOf(const Mesh& mesh) const;

private:
    cv::Mat straightened(const Mesh& mesh) const;

    const Pyramid& grey_;
    bool lightOnDark_;
};

} // namespace nonet::photo
