#pragma once

#include "core/logic/technique.h"

#include <QString>

namespace nonet {

/// What books, forums and other programs call a technique or its family, parted by commas. Empty if they agree with us.
QString otherNamesOf(Technique technique);

} // namespace nonet
