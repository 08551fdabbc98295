#pragma once

#include "core/play/grounds.h"

#include <QStringList>

// Why candidates that an argument needs to be gone are gone.
namespace nonet {

/// Names the ground of every one of these candidates.
QStringList groundSentences(const Geometry& geometry, const std::vector<Candidate>& gone, const Grounds& grounds);

/// The same for all of these grounds if that is brief, else only what kind they are. Empty without any.
QString groundSummary(const Geometry& geometry, const Grounds& grounds);

} // namespace nonet
