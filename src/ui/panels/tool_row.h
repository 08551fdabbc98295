#pragma once

#include "ui/panels/commands.h"
#include "ui/style/widgets.h"

namespace nonet {

struct Tool {
    Command command;
    Symbol symbol;
    QString label;
};

/// Buttons with an icon over a short label, which follow the state of their commands.
QWidget* makeToolRow(const Commands& commands, std::initializer_list<Tool> tools);

} // namespace nonet
