#pragma once

#include "core/learn/skill.h"

#include <QJsonObject>

namespace nonet {

QJsonObject toJson(const Skill& skill);
/// It leaves out an item that it cannot read.
Skill skillFromJson(const QJsonObject& object);

} // namespace nonet
