#pragma once

#include "core/learn/statistics.h"
#include "core/play/game.h"
#include "ui/style/widgets.h"

class QDialog;

namespace nonet {

QDialog* showWin(QWidget& parent, const Game& game, const Statistics& statistics,
                 const std::function<void(Level)>& playAgain, const Handler& review);

} // namespace nonet
