#pragma once

#include "render/scene.h"
#include "render/theme.h"

#include <QImage>

namespace nonet::test {

/// A board on a white page, as Nonet prints it.
QImage printed(const BoardScene& scene, const Theme& theme = paperTheme());
/// Adds a digit in blue ballpoint, which leans and wobbles. The page must be of a 9×9.
void writeOn(QImage& page, Cell cell, Digit digit, int seed = 1);
/// Of the grid on such a page, clockwise from the top left.
QPolygonF cornersOnPage();

struct Camera {
    double degrees = 0;
    double tilt = 0;   ///< How much narrower the far edge looks, as a share.
    double bend = 0;   ///< How far the middle of the page rises, as a share of its height.
    double shadow = 0; ///< The share of the light that one corner lacks.
    double blur = 1;   ///< In pixels.
    int noise = 0;     ///< In shades.

    /// The page on a table, through a JPEG file.
    QImage shoot(const QImage& page) const;
};

QByteArray fileOf(const QImage& picture, const char* format);

} // namespace nonet::test
