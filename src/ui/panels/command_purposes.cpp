#include "ui/panels/command_purposes.h"

#include "core/text/tr.h"

namespace nonet {

QString purposeOf(Command command)
{
    switch (command) {
    case Command::Home:
        return Tr::tr("Choose a puzzle or a lesson. Your game is kept.");
    case Command::PuzzleForMe:
        return Tr::tr("A puzzle that suits what you know.");
    case Command::PuzzleByTechnique:
        return Tr::tr("A puzzle that needs a technique of your choice.");
    case Command::Pause:
        return Tr::tr("Stops the clock and hides the board.");
    case Command::Undo:
        return Tr::tr("Takes back your last move.");
    case Command::Redo:
        return Tr::tr("Makes the move again that you took back.");
    case Command::Erase:
        return Tr::tr("Empties the selected cells.");
    case Command::FillNotes:
        return Tr::tr("Notes in every empty cell the digits that still fit.");
    case Command::PlaceSingles:
        return Tr::tr("Fills every cell that is certain at a glance.");
    case Command::PenMode:
        return Tr::tr("Writes the digit that belongs in a cell.");
    case Command::CornerMode:
        return Tr::tr("Writes small notes, each digit in a place of its own.");
    case Command::CentreMode:
        return Tr::tr("Writes small notes in the middle: all that a cell can be.");
    case Command::ColourMode:
        return Tr::tr("Colours cells and notes, to keep track of an idea.");
    case Command::Sticky:
        return Tr::tr("Pick a digit once, then click each cell that gets it.");
    case Command::AllTools:
        return Tr::tr("Shows every tool, as on harder puzzles.");
    case Command::ShiftLeft:
    case Command::ShiftRight:
        return Tr::tr("For a row whose digits have slipped by one cell.");
    case Command::FilterBar:
        return Tr::tr("Lights up the cells in which a digit can still go.");
    case Command::FilterPairs:
        return Tr::tr("Lights up the cells in which just two digits fit.");
    case Command::FilterLinks:
        return Tr::tr("Joins two cells where the digit must be in one of them.");
    case Command::ZoomIn:
        return Tr::tr("Shows a part of the board larger.");
    case Command::ZoomOut:
        return Tr::tr("Shows more of the board.");
    case Command::Hint:
        return Tr::tr("A nudge at first, and more each time you ask.");
    case Command::AnotherHint:
        return Tr::tr("Looks for a different step.");
    case Command::CellHint:
        return Tr::tr("Shows the way to the digit of the selected cell.");
    case Command::Check:
        return Tr::tr("Says whether you have made a mistake, but not where.");
    case Command::Explore:
        return Tr::tr("Ask why, see every move, or try something out.");
    case Command::Solve:
        return Tr::tr("Walks through the solution. Your game stays as it is.");
    case Command::Trainer:
        return Tr::tr("Asks you what to look for, from the simple to the hard.");
    case Command::PreviousStep:
        return Tr::tr("Shows the board one step earlier.");
    case Command::NextStep:
        return Tr::tr("Makes this step, and explains the next.");
    case Command::NextHardStep:
        return Tr::tr("Skips the cells that are certain at a glance.");
    default:
        return {};
    }
}

} // namespace nonet
