#include "ui/render/scene.h"

#include "core/model/clashes.h"

namespace nonet {

void BoardScene::show(const Highlights& drawing, const Position& position)
{
    highlights = drawing;
    if (drawing.marks.empty() && drawing.needed == Marks{}) {
        return;
    }
    for (const Cell cell : position.openCells()) {
        corner[cell] = (corner[cell] | centre[cell] | drawing.needed[cell]) & position.candidates(cell);
        centre[cell] = {};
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
