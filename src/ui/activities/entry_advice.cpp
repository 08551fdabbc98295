#include "ui/activities/entry_advice.h"

#include "core/explain/rule_sentences.h"
#include "core/model/clashes.h"
#include "core/text/phrases.h"

namespace nonet {

QString instructionsFor(DraftTool tool, const Draft& draft)
{
    if (tool == DraftTool::Regions && draft.puzzle()) {
        return Tr::tr("The regions are complete. Go on with the givens.");
    }
    switch (tool) {
    case DraftTool::Cages:
        return Tr::tr("Select a cage's cells by dragging or with Shift and the arrows, then type its sum, or 0 if it "
                      "has none. Enter moves on.");
    case DraftTool::Regions:
        return Tr::tr("Drag to paint a region, or select cells and type its number. The keys show how many cells each "
                      "still needs.");
    case DraftTool::Edges:
        return Tr::tr("Click the edge between two cells to change its mark, or select both and press Enter. A right "
                      "click removes it.");
    case DraftTool::Parities:
        return Tr::tr("Click a cell, or press Enter: once for odd, twice for even.");
    case DraftTool::Thermometers:
    case DraftTool::Arrows:
        return prose({tool == DraftTool::Arrows ? Tr::tr("Drag from the circle to the head of the arrow.")
                                                : Tr::tr("Drag from the bulb to the tip."),
                      Tr::tr("A right click removes it. Without a mouse, steer with the keypad and press Enter.")});
    case DraftTool::Houses:
        return fill(/*: The key Ctrl or Cmd as %1. */ Tr::tr("Select all the cells of a shaded region, by dragging or "
                                                             "with %1 and clicks. A right click removes it."),
                    controlKeyName());
    case DraftTool::Written:
        return Tr::tr("Type the digits that you have already written on paper.");
    case DraftTool::Givens:
        break;
    }
    return prose(
        {Tr::tr("Type the printed digits row by row. 0, a dot or Space skips a cell, and Enter starts the next row."),
         draft.variants.has(Variant::Samurai) ? Tr::tr("One grid follows another, and the shared boxes come twice.")
                                              : QString(),
         draft.size > kClassicSize && !areDigitsLetters() ? Tr::tr("After a 1 that stands alone, press Space.")
                                                          : QString(),
         Tr::tr("The buttons Left and Right shift a row that is one cell off.")});
}

Explanation adviceOnClash(const Draft& draft, Cell ahead, bool isCorrecting, const QString& verdict)
{
    const Puzzle puzzle = draft.sketch();
    const std::vector<Clash> clashes = findClashes(puzzle, draft.givens);
    const QString next = cellName(puzzle.geometry(), ahead);
    const QString advice =
        isCorrecting
            ? fill(/*: Cell %1. */ Tr::tr("Type the right digit, or 0 for none. The cursor then goes on to %1."), next)
            : fill(/*: Cell %1. */ Tr::tr("To correct it, press Delete or click the wrong digit. Until then, what you "
                                          "type goes on in %1."),
                   next);
    return clashes.empty()
               ? Explanation{verdict, {advice}}
               : Explanation{Tr::tr("A digit clashes"), {advice, describe(puzzle, draft.givens, clashes.front())}};
}

} // namespace nonet
