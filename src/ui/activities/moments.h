#pragma once

#include "core/explain/explain.h"
#include "core/play/hint.h"

namespace nonet {

/// One row of a walkthrough.
struct Moment {
    QString label;
    QString remark;
    Position position;
    Explanation explanation; ///< For a moment without a hint.
    std::optional<Hint> hint;

    int stepsBefore = 0;
    bool isKey = false;
    bool isFolded = false; ///< It stands under the row of its run of singles.

    std::optional<Technique> technique() const { return hint ? hint->technique() : std::nullopt; }
};

struct Way {
    std::vector<Moment> moments;
    std::vector<Step> steps;
    QString summary;
};

/// The short way and the full one.
std::vector<Way> waysToTheSolution(const Situation& situation, const Cancel& cancel);

/// What can be shown before the steps are worked out.
Way wayToCome(const Situation& situation);

} // namespace nonet
