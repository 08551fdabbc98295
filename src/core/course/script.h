#pragma once

#include "core/course/course.h"
#include "core/course/turn.h"
#include "core/learn/drill.h"

namespace nonet {

/// Turns that follow each other on one board.
struct Script {
    std::vector<Turn> turns;
    /// The board after the last of them. It has no task.
    Turn end;
    Grid solution;
    std::optional<Step> step; ///< The instance that it is about, in the position of the first turn.
    int puzzle = 0;           ///< Which of the bank's it is.
};

/// A lesson's script on the first instance in the bank of which all that it says is true. Nothing after a cancel, or if
/// there is none; `misfits` then gets what was lacking in each.
std::optional<Script> scriptOf(const Lesson& lesson, const Cancel& cancel = {}, QStringList* misfits = nullptr);

} // namespace nonet
