#pragma once

#include "core/photo/mesh.h"

namespace nonet::photo {

/// The four-sided shapes of a picture, largest first. Any of them may be a grid, a box or a single cell.
std::vector<Quad> findSeeds(const Pyramid& grey, bool lightOnDark);

} // namespace nonet::photo
