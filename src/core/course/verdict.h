#pragma once

#include "core/learn/drill.h"
#include "core/play/trainer.h"

#include <QString>

namespace nonet {

struct DrillVerdict {
    QString text;
    bool isMiss = true;
};

/// On a move that is not the one which the drill asks for.
DrillVerdict verdictOn(const Drill& drill, Attempt attempt, const Judgement& judgement);

} // namespace nonet
