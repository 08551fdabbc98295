#include "core/play/history.h"

#include <algorithm>
#include <utility>

namespace nonet {
namespace {

std::vector<Deduction> allBut(std::vector<Deduction> all, const std::vector<Deduction>& unwanted)
{
    std::erase_if(all, [&](const Deduction& one) { return std::ranges::find(unwanted, one) != unwanted.end(); });
    return all;
}

void exchangeDeductions(Board& board, const std::vector<Deduction>& out, const std::vector<Deduction>& in)
{
    board.deductions = allBut(std::move(board.deductions), out);
    board.deductions.insert(board.deductions.end(), in.begin(), in.end());
}

} // namespace

History::History(std::vector<Move> moves, int cursor) : moves_(std::move(moves))
{
    while (cursor_ < cursor && redo()) {
    }
}

bool History::advanceTo(const Board& next, std::int64_t milliseconds)
{
    Move move{.learnt = allBut(next.deductions, board_.deductions),
              .dropped = allBut(board_.deductions, next.deductions)};
    for (Cell cell = 0; cell < kMaxCells; ++cell) {
        if (next.cells[cell] != board_.cells[cell]) {
            move.changes.push_back({cell, board_.cells[cell], next.cells[cell]});
        }
    }
    if (move == Move{}) {
        return false;
    }
    move.milliseconds = milliseconds;
    moves_.resize(cursor_);
    moves_.push_back(std::move(move));
    return redo();
}

bool History::undo()
{
    if (!canUndo()) {
        return false;
    }
    const Move& move = moves_[--cursor_];
    for (const Move::Change& change : move.changes) {
        board_.cells[change.cell] = change.before;
    }
    exchangeDeductions(board_, move.learnt, move.dropped);
    return true;
}

bool History::redo()
{
    if (!canRedo()) {
        return false;
    }
    const Move& move = moves_[cursor_++];
    for (const Move::Change& change : move.changes) {
        board_.cells[change.cell] = change.after;
    }
    exchangeDeductions(board_, move.dropped, move.learnt);
    return true;
}

} // namespace nonet
