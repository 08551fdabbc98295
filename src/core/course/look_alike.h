#pragma once

#include "core/course/script.h"

namespace nonet {

/// Two arguments to be checked, of which one holds and the other overlooks a candidate. Nothing for a technique that
/// does not look at candidates.
std::optional<Script> lookAlikesFor(const Lesson& lesson, Random random, const Cancel& cancel = {});

} // namespace nonet
