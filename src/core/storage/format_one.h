#pragma once

#include <QJsonObject>

#include <map>

namespace nonet {

/// The one object of format 1, split into the records of format 2 by their names. Nothing is decoded on the way, so
/// what this version cannot read is carried over too. The record "state" is not among them: the old file has its name
/// and its keys, and serves until all else is safe.
std::map<QString, QJsonObject> recordsOfFormatOne(const QJsonObject& state);

} // namespace nonet
