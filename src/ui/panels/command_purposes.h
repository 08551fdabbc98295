#pragma once

#include "ui/panels/commands.h"

namespace nonet {

/// What a command does, short enough for one line of a tooltip. Empty where its name says it all.
QString purposeOf(Command command);

} // namespace nonet
