#pragma once

#include "core/library/results.h"
#include "core/play/game.h"
#include "ui/style/widgets.h"

class QDialog;

namespace nonet {

QDialog* showWin(QWidget& parent, const Game& game, const Results& results, const std::function<void(Level)>& playAgain,
                 const Handler& review, const Handler& toCourse = {});

} // namespace nonet
