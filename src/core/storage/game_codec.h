#pragma once

#include "core/play/draft.h"
#include "core/play/game.h"

#include <QJsonObject>

// Puzzles and games as JSON, described in docs/saved-state.md. The readers check everything, and throw FormatError.
namespace nonet {

QJsonObject toJson(const Kind& kind);
QJsonObject toJson(const RatedPuzzle& rated);
QJsonObject toJson(const Game& game);
QJsonObject toJson(const Draft& draft);

Kind kindFromJson(const QJsonObject& object);
RatedPuzzle ratedFromJson(const QJsonObject& object);
Game gameFromJson(const QJsonObject& object);
Draft draftFromJson(const QJsonObject& object);

QJsonValue dayJson(std::optional<Day> day);
std::optional<Day> dayFrom(const QJsonValue& value);
qint64 wholeNumber(const QJsonValue& value, qint64 least, qint64 most);
int countFrom(const QJsonValue& value);
qint64 millisecondsFrom(const QJsonValue& value);

} // namespace nonet
