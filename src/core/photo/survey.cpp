#include "core/photo/survey.h"

#include "core/photo/network.h"
#include "core/photo/patches.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace nonet::photo {
namespace {

/// After blank, printed and handwritten come the classes of a digit that is turned left once, twice and thrice.
constexpr int kTurned = 2 * kMostDigits;

struct Networks {
    Network cells{"cells"};
    Network sums{"sums"};
    Network walls{"walls"};
};

const Networks& networks()
{
    static const Networks loaded;
    return loaded;
}

/// Clockwise.
cv::Mat turned(const cv::Mat& picture, int turns)
{
    cv::Mat result;
    if (turns > 0) {
        cv::rotate(picture, result, cv::ROTATE_90_CLOCKWISE + turns - 1);
    }
    return turns > 0 ? result : picture;
}

/// The cells with the most ink in a part of their patch.
std::vector<cv::Mat1f> fullest(std::vector<cv::Mat1f> patches, const cv::Rect& part, std::size_t count)
{
    std::ranges::stable_sort(patches, std::greater(), [&](const cv::Mat1f& patch) { return cv::sum(patch(part))[0]; });
    patches.resize(std::min(count, patches.size()));
    return patches;
}

/// For each number of turns, how many digits it sets upright.
std::array<float, 4> uprightDigits(const Patches& patches)
{
    const Network& network = networks().cells;
    const int side = network.side();
    std::vector<cv::Mat1f> cells(static_cast<std::size_t>(patches.size()) * patches.size());
    std::ranges::generate(cells, [&, index = 0]() mutable { return patches.cell(index++, side); });
    std::array<float, 4> votes{};
    for (const cv::Mat1f& cell : fullest(cells, {side / 4, side / 4, side / 2, side / 2}, 14)) {
        for (int turns = 0; turns < 4; ++turns) {
            const std::vector<float> chances = network.classify(turned(cell, turns));
            votes[turns] += *std::max_element(chances.begin() + 1, chances.begin() + kTurned + 1);
            for (int more = 1; more < 4; ++more) {
                votes[(turns + more) % 4] += chances[kTurned + more];
            }
        }
    }
    return votes;
}

float sumsInCorners(const Patches& patches)
{
    const Network& network = networks().sums;
    float count = 0;
    for (int index = 0; index < patches.size() * patches.size(); index += patches.size() / 4) {
        const std::vector<float> chances = network.classify(patches.corner(index, network.side()));
        count += *std::max_element(chances.begin() + 1, chances.end());
    }
    return count;
}

int turnsToUpright(const cv::Mat3b& straight, const Patches& patches)
{
    constexpr float kClearLead = 8;
    std::array<float, 4> votes = uprightDigits(patches);
    votes[0] += 0.5F; // Most pictures are upright.
    std::array<float, 4> sorted = votes;
    std::ranges::sort(sorted, std::greater());
    // A killer may have no digits but its sums.
    for (int turns = 0; turns < 4 && sorted[0] - sorted[1] < kClearLead; ++turns) {
        votes[turns] += sumsInCorners(turns == 0 ? patches : Patches(turned(straight, turns)));
    }
    return static_cast<int>(std::ranges::max_element(votes) - votes.begin());
}

SeenCell seeCell(const Patches& patches, int index)
{
    SeenCell seen;
    const Networks& all = networks();
    const std::vector<float> digits = all.cells.classify(patches.cell(index, all.cells.side()));
    seen.blank = digits[0];
    std::copy_n(digits.begin() + 1, kMostDigits, seen.printed.begin() + 1);
    std::copy_n(digits.begin() + 1 + kMostDigits, kMostDigits, seen.written.begin() + 1);
    std::ranges::copy(all.sums.classify(patches.corner(index, all.sums.side())), seen.sum.begin());
    patches.measure(index, seen);
    return seen;
}

SeenEdge seeEdge(const Patches& patches, int index, bool below)
{
    constexpr double kWidth = 0.6;
    const Network& network = networks().walls;
    const int side = network.side();
    const cv::Mat1f ink = patches.edge(index, below, side);
    const std::vector<float> chances = network.classify(ink);
    // The lower third along the line, because digits and dashes only ever add ink.
    cv::Mat1f widths;
    cv::reduce(ink.colRange(side / 4, side - side / 4), widths, 1, cv::REDUCE_SUM);
    cv::sort(widths, widths, cv::SORT_EVERY_COLUMN);
    return {index, index + (below ? patches.size() : 1), std::log((chances[1] + 1e-4F) / (chances[0] + 1e-4F)),
            static_cast<float>(widths(side / 3) * kWidth / side)};
}

} // namespace

SeenGrid survey(const Pyramid& colour, const Mesh& mesh, bool isUpright)
{
    cv::Mat3b straight = colour.straightened(mesh, kCellPixels, kMarginPixels);
    Patches patches(straight);
    const int turns = isUpright ? 0 : turnsToUpright(straight, patches);
    if (turns > 0) {
        straight = turned(straight, turns);
        patches = Patches(straight);
    }

    const int size = mesh.rows();
    SeenGrid grid{.size = size, .straightened = {straight.cols, straight.rows, {straight.datastart, straight.dataend}}};
    for (int corner = 0; corner < 4; ++corner) {
        grid.corners[(corner + turns) % 4] = {mesh.corners()[corner].x, mesh.corners()[corner].y};
    }
    for (int index = 0; index < size * size; ++index) {
        grid.cells.push_back(seeCell(patches, index));
        if (index % size + 1 < size) {
            grid.edges.push_back(seeEdge(patches, index, false));
        }
        if (index / size + 1 < size) {
            grid.edges.push_back(seeEdge(patches, index, true));
        }
    }
    return grid;
}

} // namespace nonet::photo
