#pragma once

#include "cli/batch.h"
#include "core/logic/rating.h"
#include "core/play/hint.h"
#include "core/search/solver.h"
#include "core/text/phrases.h"

#include <QJsonArray>

// The parts that the answers of several commands share.
namespace nonet {

QString solvabilityKey(Solvability solvability);

/// Throws UsageError.
Technique techniqueFromKey(const QString& key);

QJsonArray cellKeys(const Geometry& geometry, const std::vector<Cell>& cells);
QJsonObject ratingJson(const Rating& rating);
QJsonObject stepJson(const Hint& hint);

/// Like answerEach(), for commands that need the puzzle's one solution. Any other puzzle gets its verdict instead.
Status answerEachSolvable(const Arguments& arguments,
                          const std::function<Answer(const Document&, const Grid& solution)>& answer);

} // namespace nonet
