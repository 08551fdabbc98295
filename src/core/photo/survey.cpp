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

/// For each number of turns, how much speaks for it.
using Votes = std::array<float, 4>;

bool isClear(Votes votes)
{
    constexpr float kClearLead = 8;
    std::ranges::sort(votes, std::greater());
    return votes[0] - votes[1] > kClearLead;
}

/// Asks the cells with the most ink first, since a few digits are usually enough.
Votes votesOfDigits(const Patches& patches)
{
    const Network& network = networks().cells;
    const int side = network.side();
    const auto inkIn = [&](const cv::Mat1f& cell) {
        return cv::mean(cell({side / 4, side / 4, side / 2, side / 2}))[0];
    };
    std::vector<cv::Mat1f> cells(static_cast<std::size_t>(patches.size()) * patches.size());
    std::ranges::generate(cells, [&, index = 0]() mutable { return patches.cell(index++, side); });
    std::ranges::stable_sort(cells, std::greater(), inkIn);
    Votes votes{0.5F}; // Most pictures are upright.
    for (std::size_t index = 0; index < cells.size() * 2 / 3 && inkIn(cells[index]) > 0.04 && !isClear(votes);
         ++index) {
        for (int turns = 0; turns < 4; ++turns) {
            const std::vector<float> chances = network.classify(turned(cells[index], turns));
            // A turned digit passes for handwriting more easily than for print.
            const auto written = chances.begin() + 1 + kMostDigits;
            votes[turns] +=
                *std::max_element(chances.begin() + 1, written) + *std::max_element(written, written + kMostDigits) / 2;
            for (int more = 1; more < 4; ++more) {
                votes[(turns + more) % 4] += chances[kTurned + more] / 2;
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
    Votes votes = votesOfDigits(patches);
    const bool needsSums = !isClear(votes);
    // A killer may have no digits but its sums.
    for (int turns = 0; turns < 4 && needsSums; ++turns) {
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
