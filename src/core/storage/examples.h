#pragma once

#include "core/logic/kind.h"
#include "core/logic/position.h"

#include <QJsonObject>

namespace nonet {

/// The built-in position in which a technique is the next step. The project's own generator found them all.
Position exampleOf(Technique technique);
/// One in which the next step rests on the rule of a variant.
Position exampleOf(Variant variant);

/// Different puzzles from the same generator, on whose paths the technique is the easiest step at some point.
std::vector<Puzzle> bankOf(Technique technique);

/// One line of the file of examples.
QJsonObject exampleJson(Technique technique, const Position& position);
QJsonObject exampleJson(Variant variant, const Position& position);

} // namespace nonet
