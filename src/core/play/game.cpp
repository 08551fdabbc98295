#include "core/play/game.h"

#include <utility>

namespace nonet {
namespace {

DigitSet CellState::*memberFor(NoteKind kind)
{
    return kind == NoteKind::Corner ? &CellState::corner : &CellState::centre;
}

Marks ruledOutBy(const std::vector<Deduction>& deductions)
{
    Marks ruledOut{};
    for (const Deduction& deduction : deductions) {
        for (const auto [cell, digit] : deduction.eliminations) {
            ruledOut[cell].insert(digit);
        }
    }
    return ruledOut;
}

} // namespace

Game::Game(RatedPuzzle rated, History history, const Score& score, Origin origin)
    : rated_(std::move(rated)), history_(std::move(history)), score_(score), origin_(origin)
{}

Game Game::brought(RatedPuzzle rated, const Grid& entries, const Marks& notes)
{
    Game game(std::move(rated), {}, {}, entries == Grid() ? Origin::Brought : Origin::Continued);
    Board board;
    for (const Cell at : game.editable(game.puzzle().geometry().allCells())) {
        board.cells[at] = {.entry = entries[at], .corner = notes[at]};
    }
    game.commit(std::move(board));
    return game;
}

Grid Game::entries() const
{
    Grid grid;
    for (const Cell at : puzzle().geometry().allCells()) {
        grid.set(at, cell(at).entry);
    }
    return grid;
}

Marks Game::notes(NoteKind kind) const
{
    const CandidateGrid possible(puzzle(), digits());
    Marks shown{};
    for (const Cell at : possible.openCells()) {
        shown[at] =
            cell(at).*memberFor(kind) & (clearsNotes_ ? possible.candidates(at) : puzzle().geometry().allDigits());
    }
    return shown;
}

Progress Game::progress() const
{
    Progress seen{puzzle(), entries(), notes(NoteKind::Corner), ruledOutBy(history_.board().deductions)};
    const Marks centre = notes(NoteKind::Centre);
    for (const Cell at : puzzle().geometry().allCells()) {
        seen.notes[at] |= centre[at];
    }
    return seen;
}

CellSet Game::wrongCells() const
{
    return filtered(entries().filledCells(), [&](Cell at) { return cell(at).entry != rated_.solution[at]; });
}

CellSet Game::blockersOf(CellSet cells, Digit digit) const
{
    const Grid placed = digits();
    CellSet blockers;
    for (const Cell at : placed.cellsWith(0, cells)) {
        blockers |= placed.cellsWith(digit, puzzle().peers(at));
    }
    return blockers;
}

bool Game::enter(CellSet cells, Digit digit)
{
    Board next = history_.board();
    for (const Cell at : editable(cells)) {
        if (std::exchange(next.cells[at].entry, digit) != digit && digit != rated_.solution[at] && !score_.won) {
            ++score_.mistakes;
        }
    }
    return commit(std::move(next));
}

bool Game::toggleNote(CellSet cells, Digit digit, NoteKind kind)
{
    const Marks shown = notes(kind);
    const CellSet noted = filtered(cells, [&](Cell at) { return shown[at].contains(digit); });
    const CellSet open = noted | (cells & CandidateGrid(puzzle(), digits()).places(digit));
    const bool allHaveIt = noted == open;
    Board next = history_.board();
    for (const Cell at : open) {
        DigitSet& stored = next.cells[at].*memberFor(kind);
        stored = allHaveIt ? stored.without(digit) : stored.with(digit);
    }
    return commit(std::move(next));
}

bool Game::toggleColour(CellSet cells, Colour colour)
{
    const bool allHaveIt = filtered(cells, [&](Cell at) { return cell(at).colour == colour; }) == cells;
    Board next = history_.board();
    for (const Cell at : cells) {
        next.cells[at].colour = allHaveIt ? Colour{0} : colour;
    }
    return commit(std::move(next));
}

bool Game::toggleNoteColour(CellSet cells, Digit digit, Colour colour)
{
    const Marks shown = progress().notes;
    const CellSet noted = filtered(cells, [&](Cell at) { return shown[at].contains(digit); });
    const bool allHaveIt = filtered(noted, [&](Cell at) { return cell(at).noteColours[digit - 1] == colour; }) == noted;
    Board next = history_.board();
    for (const Cell at : noted) {
        next.cells[at].noteColours[digit - 1] = allHaveIt ? Colour{0} : colour;
    }
    return commit(std::move(next));
}

bool Game::erase(CellSet cells)
{
    const Progress seen = progress();
    const CellSet entered = cells & seen.entries.filledCells();
    const CellSet noted = filtered(cells, [&](Cell at) { return seen.notes[at].any(); });
    if (entered.empty() && noted.empty()) {
        return eraseColours(cells);
    }
    Board next = history_.board();
    for (const Cell at : entered.any() ? entered : noted) {
        if (entered.any()) {
            next.cells[at].entry = 0;
        } else {
            next.cells[at] = {.colour = cell(at).colour};
        }
    }
    return commit(std::move(next));
}

bool Game::eraseColours(CellSet cells)
{
    Board next = history_.board();
    for (const Cell at : cells) {
        next.cells[at].colour = 0;
        next.cells[at].noteColours = {};
    }
    return commit(std::move(next));
}

bool Game::fillNotes()
{
    // Digits that only an entry rules out are stored too, hidden: they appear if that entry is taken back.
    const CandidateGrid byGivens(puzzle(), clearsNotes_ ? puzzle().givens() : digits());
    const CandidateGrid byAllDigits(puzzle(), digits());
    const Marks shown = notes(NoteKind::Corner);
    const Marks ruledOut = ruledOutBy(history_.board().deductions);
    Board next = history_.board();
    bool shows = false;
    for (const Cell at : byGivens.openCells()) {
        next.cells[at].corner = byGivens.candidates(at) - ruledOut[at];
        shows = shows || (next.cells[at].corner & byAllDigits.candidates(at)) != shown[at];
    }
    return shows && commit(std::move(next));
}

bool Game::clear()
{
    return commit({});
}

bool Game::apply(const Step& step)
{
    Board next = history_.board();
    for (const auto [at, digit] : step.eliminations) {
        next.cells[at].corner.erase(digit);
        next.cells[at].centre.erase(digit);
    }
    if (!step.eliminations.empty()) {
        next.deductions.push_back({step.eliminations, entries().filledCells()});
    }
    for (const auto [at, digit] : step.placements) {
        next.cells[at].entry = digit;
    }
    return commit(std::move(next));
}

bool Game::rewindToBeforeMistakes()
{
    const int before = history_.cursor();
    while (wrongCells().any() && undo()) {
    }
    return history_.cursor() != before;
}

CellSet Game::editable(CellSet cells) const
{
    return cells - puzzle().givens().filledCells();
}

bool Game::commit(Board next)
{
    const CellSet takenBack =
        filtered(entries().filledCells(), [&](Cell at) { return next.cells[at].entry != cell(at).entry; });
    std::erase_if(next.deductions, [&](const Deduction& deduction) { return deduction.restsOn.intersects(takenBack); });
    const bool changed = history_.advanceTo(next, score_.milliseconds);
    score_.won = score_.won || isSolved();
    return changed;
}

} // namespace nonet
