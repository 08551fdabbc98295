#pragma once

#include "core/photo/mesh.h"
#include "core/photo/sight.h"

namespace nonet::photo {

/// Shows the cells of a mesh to the networks. Unless it is known to be upright, the grid is first turned so.
SeenGrid survey(const Pyramid& colour, const Mesh& mesh, bool isUpright);

} // namespace nonet::photo
