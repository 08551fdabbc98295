#pragma once

#include "platform/process/arguments.h"

#include <vector>

namespace nonet {

enum class Status { Fine = 0, NotMet = 1, BadInput = 2 };

struct Command {
    QString name;
    QString summary;
    bool takesInput = true;
    void (*addOptions)(Arguments&) = nullptr;
    Status (*run)(const Arguments&) = nullptr;
};

Command solveCommand();
Command checkCommand();
Command rateCommand();
Command stepsCommand();
Command hintCommand();
Command whyCommand();
Command findCommand();
Command techniquesCommand();
Command generateCommand();
Command convertCommand();
Command printCommand();

} // namespace nonet
