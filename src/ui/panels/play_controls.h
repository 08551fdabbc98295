#pragma once

#include "ui/panels/commands.h"
#include "ui/panels/number_pad.h"
#include "ui/style/widgets.h"

namespace nonet {

struct ModeCommand {
    InputMode mode;
    Command command;
};

inline constexpr auto kModes = std::to_array<ModeCommand>({{InputMode::Pen, Command::PenMode},
                                                           {InputMode::Corner, Command::CornerMode},
                                                           {InputMode::Centre, Command::CentreMode},
                                                           {InputMode::Colouring, Command::ColourMode}});

/// The modes, the pad and the tools of a game, for its panel to lay out.
struct PlayControls {
    explicit PlayControls(const Commands& commands);

    /// A newcomer gets the pen, one kind of notes, and the tools that take a move back.
    void setSimple(bool simple) const;

    Segments* modes;
    NumberPad* pad = new NumberPad;
    QWidget* fewTools;
    QWidget* allTools;
};

} // namespace nonet
