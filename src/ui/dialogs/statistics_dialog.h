#pragma once

#include "core/learn/skill.h"
#include "core/library/results.h"
#include "ui/style/widgets.h"

namespace nonet {

void showStatistics(QWidget& parent, const Results& results, const Skill& skill, const Kind& kind,
                    const std::function<void(Technique)>& practise);

} // namespace nonet
