#pragma once

#include "core/model/cancel.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

// What can be seen in a picture without knowing the rules. This header is all that the programs know of the module,
// which they load with the first picture: OpenCV and what it links would otherwise slow every start.
namespace nonet::photo {

/// Red, green and blue, a byte each, row after row without padding.
struct Pixels {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> bytes;
};

struct Point {
    float x = 0;
    float y = 0;
};

/// Clockwise from the grid's own top left, in pixels of the picture.
using Corners = std::array<Point, 4>;

/// Red, green and blue, from 0 to 1.
using Colour = std::array<float, 3>;

inline constexpr int kMostDigits = 9;
inline constexpr int kLargestSum = 45;
/// A straightened picture has cells of this many pixels, and such a margin around them.
inline constexpr int kCellPixels = 100;
inline constexpr int kMarginPixels = 20;

struct SeenCell {
    /// Chances, which add up to 1 or, if the ink looks like no upright digit, to less.
    float blank = 1;
    std::array<float, kMostDigits + 1> printed{}; ///< By digit.
    std::array<float, kMostDigits + 1> written{};
    /// The chance of each sum in the corner, and at 0 that of none.
    std::array<float, kLargestSum + 1> sum{1};

    Colour ink{};   ///< How much of the paper's light the digit takes.
    Colour paper{}; ///< As if the picture were dark on light.
    float top = 0;  ///< Where the digit begins and ends, in cells.
    float bottom = 0;
};

/// The line between two neighbours.
struct SeenEdge {
    int first = 0;
    int second = 0;
    float outline = 0;   ///< The log odds that the outline of a cage runs along it.
    float thickness = 0; ///< In cells of full ink.
};

struct SeenGrid {
    int size = 0;
    Corners corners;
    Pixels straightened;
    std::vector<SeenCell> cells;
    std::vector<SeenEdge> edges;
};

/// Where the player says that the grid is.
struct Frame {
    Corners corners;
    bool isUpright = false; ///< Otherwise, any corner may be the top left.
};

struct Request {
    const std::uint8_t* rgb = nullptr;
    int width = 0;
    int height = 0;
    std::size_t bytesPerRow = 0;
    std::optional<Frame> frame;
    Cancel cancel;
};

/// The module's one function, and its name.
using Look = void (*)(const Request& request, std::vector<SeenGrid>& grids);
inline constexpr const char* kLookSymbol = "nonetLook";

} // namespace nonet::photo
