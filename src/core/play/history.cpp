#include "core/play/history.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace nonet {
namespace {

template <typename Item>
std::vector<Item> allBut(std::vector<Item> all, const std::vector<Item>& unwanted)
{
    std::erase_if(all, [&](const Item& one) { return std::ranges::find(unwanted, one) != unwanted.end(); });
    return all;
}

void exchangeDeductions(Board& board, const std::vector<Deduction>& out, const std::vector<Deduction>& in)
{
    board.deductions = allBut(std::move(board.deductions), out);
    board.deductions.insert(board.deductions.end(), in.begin(), in.end());
}

void toggleStrikes(Board& board, const Move& move)
{
    for (const Strike& strike : move.toggled) {
        board.toggle(strike);
    }
}

} // namespace

void Board::toggle(const Strike& strike)
{
    if (std::erase(strikes, strike) == 0) {
        strikes.push_back(strike);
        std::ranges::sort(strikes, {}, [](const Strike& each) { return std::pair(each.cage, each.digits.bits()); });
    }
}

History::History(std::vector<Move> moves, int cursor) : moves_(std::move(moves))
{
    while (cursor_ < cursor && redo()) {
    }
}

bool History::advanceTo(const Board& next, std::int64_t milliseconds)
{
    Move move{.learnt = allBut(next.deductions, board_.deductions),
              .dropped = allBut(board_.deductions, next.deductions),
              .toggled = allBut(next.strikes, board_.strikes)};
    std::ranges::copy(allBut(board_.strikes, next.strikes), std::back_inserter(move.toggled));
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
    toggleStrikes(board_, move);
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
    toggleStrikes(board_, move);
    return true;
}

} // namespace nonet
