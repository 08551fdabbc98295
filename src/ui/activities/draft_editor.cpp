#include "ui/activities/draft_editor.h"

#include "core/model/clashes.h"
#include "core/text/tr.h"

namespace nonet {

bool DraftEditor::offers(DraftTool tool) const
{
    if (tool == DraftTool::Cages) {
        return draft().takes<Cage>();
    }
    return tool != DraftTool::Regions || draft().takes<Regions>() ||
           (draft().regions && !draft().sketch().geometry().hasBoxes());
}

DraftTool DraftEditor::firstTool() const
{
    if (offers(DraftTool::Regions) && !draft().puzzle()) {
        return DraftTool::Regions;
    }
    return offers(DraftTool::Cages) ? DraftTool::Cages : DraftTool::Givens;
}

void DraftEditor::setTool(DraftTool tool)
{
    tool_ = tool;
    typing_.reset();
    board_.select(0);
    emit toolChanged();
}

void DraftEditor::replace(Draft draft)
{
    edit([&](Draft& next) { next = std::move(draft); });
    setTool(firstTool());
}

void DraftEditor::edit(const std::function<void(Draft&)>& change)
{
    Draft next = draft();
    change(next);
    if (next != draft()) {
        history_.resize(++cursor_);
        history_.push_back(std::move(next));
        settle();
    }
}

void DraftEditor::travel(int direction)
{
    cursor_ += direction;
    settle();
}

void DraftEditor::settle()
{
    typing_.reset();
    tool_ = offers(tool_) ? tool_ : firstTool();
    if (!draft().board().allCells().containsAll(board_.selection())) {
        board_.select(0);
    }
    emit edited();
}

void DraftEditor::type(Digit digit)
{
    if (tool_ == DraftTool::Cages) {
        typeSum(digit);
    } else if (digit > draft().size) {
        return;
    } else if (tool_ == DraftTool::Regions) {
        paint(board_.selection(), digit);
        moveOn();
    } else {
        typeGiven(digit);
    }
}

void DraftEditor::typeGiven(Digit digit)
{
    const Cell cell = board_.cursorCell();
    edit([&](Draft& next) {
        if (tool_ == DraftTool::Givens) {
            next.givens.set(cell, digit);
        }
        next.written.set(cell, next.givens[cell] == 0 && tool_ == DraftTool::Written ? digit : 0);
    });
    const Puzzle puzzle = draft().sketch();
    if (digit == 0 || tool_ == DraftTool::Written || puzzle.givens().cellsWith(digit, puzzle.peers(cell)).empty()) {
        moveOn();
    }
}

void DraftEditor::typeSum(Digit digit)
{
    constexpr int kBase = 10;
    const CellSet selection = board_.selection();
    const Puzzle puzzle = draft().sketch();
    const Cage* existing = selection.isSingle() ? puzzle.cageAt(selection.first()) : nullptr;
    Cage cage{digit, existing != nullptr ? existing->cells : selection};
    const bool continues = typing_ && typing_->selection == selection;
    if (continues) {
        cage.sum += typing_->sum * kBase;
        // Both digits of a sum are one action.
        cursor_ = typing_->historyBefore;
        history_.resize(cursor_ + 1);
    } else if (cage.cells.size() > draft().size) {
        emit remarked(
            Tr::tr("A cage cannot have more than %n cells, since its digits all differ.", nullptr, draft().size));
        return;
    } else if (digit == 0) {
        return;
    }
    const int historyBefore = cursor_;
    const bool replaces = std::ranges::any_of(
        draft().cages, [&](const Cage& old) { return old.cells != cage.cells && old.cells.intersects(cage.cells); });
    lastCage_ = cage.cells;
    edit([&](Draft& next) { next.setCage(cage.cells, cage.sum); });
    if (replaces) {
        emit remarked(Tr::tr("This cage has taken the place of another. Undo brings that one back."));
    }
    // Even a second digit that makes the sum impossible is taken, so that the slip is named.
    if (!continues && !cage.cells.isSingle() && cage.sum * kBase <= draft().board().houseSum()) {
        typing_ = Typing{cage.sum, selection, historyBefore};
    } else {
        settle();
        nextLine();
    }
}

void DraftEditor::click(const BoardClick& click)
{
    if (tool_ != DraftTool::Regions) {
        return;
    }
    if (click.type == BoardClick::Type::RightPress) {
        paint({click.cell}, 0);
    } else if (click.type == BoardClick::Type::Press) {
        // A stroke goes on with the region that it starts in, else with one that it touches and that has room, else
        // with a new one.
        const auto lacks = [&](int region) { return draft().regionCells(region).size() < draft().size; };
        const DigitSet all = draft().board().allDigits();
        const DigitSet here =
            filtered(all, [&](int region) { return draft().regionCells(region).contains(click.cell); });
        const DigitSet beside = filtered(all, [&](int region) {
            return lacks(region) && draft().board().neighbours({click.cell}).intersects(draft().regionCells(region));
        });
        const DigitSet unused = filtered(all, [&](int region) { return draft().regionCells(region).empty(); });
        brush_ = 0;
        for (const DigitSet choice : {unused, beside, here}) {
            brush_ = choice.any() ? choice.first() : brush_;
        }
    }
    if (click.plain && brush_ != 0 && (click.type == BoardClick::Type::Press || click.type == BoardClick::Type::Drag)) {
        paint({click.cell}, brush_);
        board_.select(click.cell);
    }
}

void DraftEditor::paint(CellSet cells, int region)
{
    edit([&](Draft& next) {
        Grid regions = next.regions.value_or(Grid());
        for (const Cell cell : cells) {
            regions.set(cell, region);
        }
        next.regions = regions;
    });
}

void DraftEditor::erase()
{
    const CellSet cells = board_.selection();
    if (tool_ == DraftTool::Regions) {
        paint(cells, 0);
        return;
    }
    edit([&](Draft& next) {
        if (tool_ == DraftTool::Cages) {
            next.removeCages(cells);
            return;
        }
        for (const Cell cell : cells) {
            (tool_ == DraftTool::Givens ? next.givens : next.written).set(cell, 0);
        }
    });
}

void DraftEditor::eraseBackwards()
{
    // As in a line of text: what goes is what was typed last, which stands before the cursor unless it was held back.
    const int before = cursor_;
    erase();
    if (cursor_ == before) {
        const CellSet cage = tool_ == DraftTool::Cages ? lastCage_ & cellsOf(draft().cages) : CellSet();
        board_.select(cage.any() ? cage.first() : std::max(0, board_.cursorCell() - 1));
        erase();
    }
}

void DraftEditor::skipCell()
{
    tool_ == DraftTool::Cages ? nextLine() : moveOn();
}

void DraftEditor::nextLine()
{
    const Geometry& geometry = draft().board();
    typing_.reset();
    if (tool_ == DraftTool::Cages) {
        const CellSet free = geometry.allCells() - cellsOf(draft().cages);
        board_.select(free.any() ? free.first() : board_.cursorCell());
    } else if (const Cell cell = board_.cursorCell(); std::exchange(wrappedTo_, -1) != cell) {
        board_.select(geometry.cellAt(std::min(geometry.rowOf(cell) + 1, geometry.size() - 1), 0));
    }
}

void DraftEditor::moveOn()
{
    const Cell next = std::min(board_.cursorCell() + 1, draft().board().cellCount() - 1);
    wrappedTo_ = draft().board().columnOf(next) == 0 ? next : -1;
    board_.select(next);
}

} // namespace nonet
