#include "core/photo/finder.h"
#include "core/photo/survey.h"

#include <QtGlobal>
#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace nonet::photo {
namespace {

constexpr std::size_t kMostGrids = 12;

std::vector<SeenGrid> look(const Request& request)
{
    // The job has a thread already, and OpenCV's own would outlive it.
    cv::setNumThreads(0);
    const cv::Mat picture(request.height, request.width, CV_8UC3, const_cast<std::uint8_t*>(request.rgb),
                          request.bytesPerRow);
    cv::Mat shades;
    cv::cvtColor(picture, shades, cv::COLOR_RGB2GRAY);
    const Pyramid grey(shades);
    const Pyramid colour(picture);
    if (request.frame) {
        Quad quad;
        std::ranges::transform(request.frame->corners, quad.begin(),
                               [](Point corner) { return cv::Point2f(corner.x, corner.y); });
        return {survey(colour, gridBetween(grey, quad), request.frame->isUpright)};
    }
    std::vector<SeenGrid> grids;
    for (const Mesh& mesh : findGrids(grey, request.cancel)) {
        if (grids.size() < kMostGrids && !request.cancel.requested()) {
            grids.push_back(survey(colour, mesh, false));
        }
    }
    return grids;
}

} // namespace

extern "C" Q_DECL_EXPORT void nonetLook(const Request& request, std::vector<SeenGrid>& grids)
{
    try {
        grids = look(request);
    } catch (const cv::Exception&) {
        // OpenCV refuses what is degenerate, such as a picture one pixel high. That holds no grid.
        grids.clear();
    }
}

} // namespace nonet::photo
