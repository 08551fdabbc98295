#pragma once

#include "core/logic/position.h"

#include <QJsonObject>

namespace nonet {

/// The built-in position in which a technique is the next step. The project's own generator found them all.
Position exampleOf(Technique technique);

/// One line of the file of examples.
QJsonObject exampleJson(Technique technique, const Position& position);

} // namespace nonet
