#pragma once

#include "ui/panels/commands.h"
#include "ui/panels/notice_bar.h"

namespace nonet {

/// Copying and saving a puzzle, as text or as a picture. Empty if the command is none of those, or cannot hold the
/// puzzle.
Handler exportHandler(Command command, const Document& document, QWidget& window, NoticeBar& notices);

} // namespace nonet
