#pragma once

#include "core/explain/explain.h"
#include "core/play/diagnosis.h"
#include "core/play/entry.h"

namespace nonet {

/// The running verdict on a puzzle that is being typed in. The diagnosis is absent until there is one.
Explanation reportOn(const Entry& entry, const std::optional<Diagnosis>& diagnosis);

} // namespace nonet
