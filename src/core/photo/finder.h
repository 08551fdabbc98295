#pragma once

#include "core/model/cancel.h"
#include "core/photo/mesh.h"

namespace nonet::photo {

/// The square lattices of 4, 6 or 9 cells a side, largest first.
std::vector<Mesh> findGrids(const Pyramid& grey, const Cancel& cancel);

/// The lattice between these corners. If no lines can be made out there, it has nine even cells a side.
Mesh gridBetween(const Pyramid& grey, const Quad& corners);

} // namespace nonet::photo
