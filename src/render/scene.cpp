#include "render/scene.h"

#include "core/model/clashes.h"

#include <utility>

namespace nonet {

bool BoardScene::usesColours() const
{
    return colours != decltype(colours){} || draftRegions || !highlights.sets.empty() ||
           (filtered | unsure | highlights.area | highlights.reasonCells | highlights.targetCells).any();
}

void BoardScene::show(const Highlights& drawing, const Position& position)
{
    highlights = drawing;
    leadsTheView = true;
    if (drawing.marks.empty() && drawing.needed == Marks{}) {
        return;
    }
    const Marks own = unionOf(corner, centre);
    Marks drawn = drawing.needed;
    CellSet marked;
    for (const Highlights::Mark& mark : drawing.marks) {
        marked.insert(mark.candidate.cell);
    }
    for (const Cell cell : position.openCells()) {
        // Marks and links need the keypad positions. Elsewhere, centre notes stay where the player wrote them.
        if (marked.contains(cell) || !centre[cell].containsAll(drawn[cell])) {
            drawn[cell] |= std::exchange(centre[cell], {});
        } else {
            drawn[cell] = {};
        }
        corner[cell] = (corner[cell] | drawn[cell]) & position.candidates(cell);
        centre[cell] &= position.candidates(cell);
        lent[cell] = own == Marks{} ? DigitSet() : corner[cell] - own[cell];
    }
}

BoardScene sceneOf(const Position& position)
{
    return {.puzzle = position.puzzle(), .entries = position.digits(), .corner = position.marks()};
}

BoardScene sceneOf(const Game& game)
{
    BoardScene scene{game.puzzle(), game.entries(), game.notes(NoteKind::Corner), game.notes(NoteKind::Centre)};
    for (const Cell cell : game.puzzle().geometry().allCells()) {
        scene.colours[cell] = game.cell(cell).colour;
        scene.noteColours[cell] = game.cell(cell).noteColours;
    }
    scene.clashes = clashingCells(game.puzzle(), game.digits());
    return scene;
}

} // namespace nonet
