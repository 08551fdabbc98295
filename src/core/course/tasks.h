#pragma once

#include "core/course/roles.h"
#include "core/course/turn.h"

#include <QJsonObject>

namespace nonet {

/// The task of one line of a script. Its answer is worked out from the board, and so is the reason against every other.
/// Throws Misfit.
Task taskOf(const QJsonObject& line, const Position& position, const Roles& roles, const Grid& solution, bool supposes);

} // namespace nonet
