#include "ui/panels/play_controls.h"

#include "core/text/tr.h"
#include "ui/panels/tool_row.h"

namespace nonet {

PlayControls::PlayControls(const Commands& commands)
    : modes(new Segments({Tr::tr("Pen"), Tr::tr("Corner"), Tr::tr("Centre"), Tr::tr("Colour")},
                         [&commands](int index) { commands.action(kModes[index].command).trigger(); }))
{
    const Tool undo{Command::Undo, Symbol::Undo, Tr::tr("Undo", "short")};
    const Tool erase{Command::Erase, Symbol::Erase, Tr::tr("Erase")};
    fewTools = makeToolRow(commands, {undo, erase, {Command::AllTools, Symbol::Skip, Tr::tr("More tools")}});
    allTools = makeToolRow(commands, {undo,
                                      {Command::Redo, Symbol::Redo, Tr::tr("Redo", "short")},
                                      erase,
                                      {Command::FillNotes, Symbol::Notes, Tr::tr("Auto-fill")},
                                      {Command::Sticky, Symbol::Sticky, Tr::tr("Sticky")},
                                      {Command::FilterBar, Symbol::Filter, Tr::tr("Filter")}});
}

void PlayControls::setSimple(bool simple) const
{
    const auto button = [this](InputMode mode) { return &modes->button(indexIn(kModes, mode, &ModeCommand::mode)); };
    button(InputMode::Corner)->setText(simple ? Tr::tr("Notes") : Tr::tr("Corner"));
    button(InputMode::Centre)->setHidden(simple);
    button(InputMode::Colouring)->setHidden(simple);
    fewTools->setVisible(simple);
    allTools->setHidden(simple);
}

} // namespace nonet
