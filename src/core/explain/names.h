#pragma once

#include "core/logic/kind.h"
#include "core/model/puzzle.h"

#include <QString>

namespace nonet {

QString levelName(Level level);
/// What a level asks of the player, in a few words.
QString levelSummary(Level level);
/// "Classic 9×9"
QString boardName(Variants variants, int size);
/// "Hard · Classic 9×9"
QString kindName(const Kind& kind);

/// The board matters for the rule of 45, which is the rule of 10 or 21 on the small ones.
QString techniqueName(Technique technique, const Geometry& geometry = Geometry::classic(kClassicSize));
/// The first dose of a hint.
QString announcementOf(Technique technique, const Geometry& geometry);

/// A rung of the ladder in a word or two, and as the trainer's question.
QString rungName(int rung);
QString rungQuestion(int rung, const Puzzle& puzzle);

} // namespace nonet
