#pragma once

#include "ui/panels/commands.h"

namespace nonet {

/// What a command does, short enough for one line of a tooltip. Empty for one that only menus offer.
QString purposeOf(Command command);

} // namespace nonet
