#pragma once

#include "core/learn/statistics.h"
#include "ui/style/widgets.h"

namespace nonet {

void showStatistics(QWidget& parent, const Statistics& statistics, const Kind& kind,
                    const std::function<void(Technique)>& practise);

} // namespace nonet
