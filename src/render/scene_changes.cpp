#include "render/scene.h"

namespace nonet {
namespace {

bool drawsAnArgument(const Highlights& highlights)
{
    const auto& [area, reasonCells, targetCells, blockers, cages, hatched, sets, marks, links, rays, needed,
                 keepsCandidates] = highlights;
    return (highlights.cells() | cages | hatched).any() || !sets.empty() || !marks.empty() || !links.empty() ||
           !rays.empty();
}

/// What changes the look of many cells at once: tints, and whether the focused digit is shaded.
auto moodOf(const BoardScene& scene)
{
    return std::tuple(scene.filtered.empty(), scene.concealed, scene.draftRegions, scene.usesColours());
}

CellSet markedBySelection(const BoardScene& scene)
{
    const bool shades = scene.shadesHouses && scene.selection.isSingle();
    return scene.selection | (shades ? scene.puzzle.peers(scene.selection.first()) : CellSet());
}

CellSet showingFocus(const BoardScene& scene)
{
    const Digit digit = scene.focusDigit;
    const Grid digits = scene.digits();
    return filtered(digit != 0 ? scene.puzzle.geometry().allCells() : CellSet(), [&](Cell cell) {
        return digits[cell] == digit || (scene.corner[cell] | scene.centre[cell]).contains(digit);
    });
}

} // namespace

std::optional<CellSet> cellsThatDiffer(const BoardScene& before, const BoardScene& after)
{
    // Bound by name, so that a new part of a scene does not compile until it is thought of here.
    const auto& [puzzle, entries, corner, centre, colours, noteColours, lent, tentative, filteredCells, clashes, wrong,
                 unsure, highlights, leadsTheView, selection, cursor, shadesHouses, focusDigit, draftRegions,
                 concealed] = after;
    if (puzzle != before.puzzle || moodOf(before) != moodOf(after) || drawsAnArgument(highlights) ||
        drawsAnArgument(before.highlights)) {
        return std::nullopt;
    }
    CellSet cells;
    for (const Cell cell : puzzle.geometry().allCells()) {
        if (entries[cell] != before.entries[cell] || corner[cell] != before.corner[cell] ||
            centre[cell] != before.centre[cell] || colours[cell] != before.colours[cell] ||
            noteColours[cell] != before.noteColours[cell] || lent[cell] != before.lent[cell]) {
            cells.insert(cell);
        }
    }
    for (const auto set : {&BoardScene::tentative, &BoardScene::filtered, &BoardScene::clashes, &BoardScene::wrong,
                           &BoardScene::unsure}) {
        cells |= (before.*set - after.*set) | (after.*set - before.*set);
    }
    if (selection != before.selection || cursor != before.cursor || shadesHouses != before.shadesHouses) {
        cells |= markedBySelection(before) | markedBySelection(after);
    }
    if (focusDigit != before.focusDigit) {
        cells |= showingFocus(before) | showingFocus(after);
    }
    return cells & puzzle.geometry().allCells();
}

} // namespace nonet
