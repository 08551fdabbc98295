#pragma once

#include "render/scene.h"
#include "render/theme.h"

namespace nonet {

/// For each cell, the tint of its cage or its jigsaw region, from 1; neighbours differ. All are 0 while the colours of
/// the player, a filter or an argument are on the board, which would be lost among them.
Grid tintsOf(const BoardScene& scene, const Theme& theme);

} // namespace nonet
