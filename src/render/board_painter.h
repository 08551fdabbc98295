#pragma once

#include "render/board_layout.h"
#include "render/scene.h"
#include "render/theme.h"

#include <QImage>

class QPainter;

namespace nonet {

/// The one renderer for screen, paper and pictures.
void paintBoard(QPainter& painter, const BoardLayout& layout, const BoardScene& scene, const Theme& theme,
                const Effects& effects = {});

QImage pictureOf(const BoardScene& scene, const Theme& theme, int pixels);

} // namespace nonet
