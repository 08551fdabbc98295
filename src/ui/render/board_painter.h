#pragma once

#include "ui/render/board_layout.h"
#include "ui/render/scene.h"
#include "ui/render/theme.h"

#include <QImage>

class QPainter;

namespace nonet {

/// The one renderer for screen, paper and pictures.
void paintBoard(QPainter& painter, const BoardLayout& layout, const BoardScene& scene, const Theme& theme,
                const Effects& effects = {});

QImage pictureOf(const BoardScene& scene, const Theme& theme, int pixels);

} // namespace nonet
