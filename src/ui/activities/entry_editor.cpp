#include "ui/activities/entry_editor.h"

#include "core/model/clashes.h"
#include "core/text/tr.h"

namespace nonet {

bool EntryEditor::offers(EntryTool tool) const
{
    if (tool == EntryTool::Cages) {
        return entry().variant == Variant::Killer;
    }
    return tool != EntryTool::Regions || entry().variant == Variant::Jigsaw ||
           (entry().regions && !entry().sketch().geometry().hasBoxes());
}

EntryTool EntryEditor::firstTool() const
{
    if (offers(EntryTool::Regions) && !entry().puzzle()) {
        return EntryTool::Regions;
    }
    return offers(EntryTool::Cages) ? EntryTool::Cages : EntryTool::Givens;
}

void EntryEditor::setTool(EntryTool tool)
{
    tool_ = tool;
    typing_.reset();
    board_.select(0);
    emit toolChanged();
}

void EntryEditor::replace(Entry entry)
{
    edit([&](Entry& next) { next = std::move(entry); });
    setTool(firstTool());
}

void EntryEditor::edit(const std::function<void(Entry&)>& change)
{
    Entry next = entry();
    change(next);
    if (next != entry()) {
        history_.resize(++cursor_);
        history_.push_back(std::move(next));
        settle();
    }
}

void EntryEditor::travel(int direction)
{
    cursor_ += direction;
    settle();
}

void EntryEditor::settle()
{
    typing_.reset();
    tool_ = offers(tool_) ? tool_ : firstTool();
    if (!entry().board().allCells().containsAll(board_.selection())) {
        board_.select(0);
    }
    emit edited();
}

void EntryEditor::type(Digit digit)
{
    if (tool_ == EntryTool::Cages) {
        typeSum(digit);
    } else if (digit > entry().size) {
        return;
    } else if (tool_ == EntryTool::Regions) {
        paint(board_.selection(), digit);
        moveOn();
    } else {
        typeGiven(digit);
    }
}

void EntryEditor::typeGiven(Digit digit)
{
    const Cell cell = board_.cursorCell();
    edit([&](Entry& next) {
        if (tool_ == EntryTool::Givens) {
            next.givens.set(cell, digit);
        }
        next.written.set(cell, next.givens[cell] == 0 && tool_ == EntryTool::Written ? digit : 0);
    });
    const Puzzle puzzle = entry().sketch();
    if (digit == 0 || tool_ == EntryTool::Written || puzzle.givens().cellsWith(digit, puzzle.peers(cell)).empty()) {
        moveOn();
    }
}

void EntryEditor::typeSum(Digit digit)
{
    constexpr int kBase = 10;
    const CellSet selection = board_.selection();
    const Puzzle puzzle = entry().sketch();
    const Cage* existing = selection.isSingle() ? puzzle.cageAt(selection.first()) : nullptr;
    Cage cage{digit, existing != nullptr ? existing->cells : selection};
    const bool continues = typing_ && typing_->selection == selection;
    if (continues) {
        cage.sum += typing_->sum * kBase;
        // Both digits of a sum are one action.
        cursor_ = typing_->historyBefore;
        history_.resize(cursor_ + 1);
    } else if (cage.cells.size() > entry().size) {
        emit remarked(
            fill(Tr::tr("A cage cannot have more than %1 cells, since its digits all differ."), entry().size));
        return;
    } else if (digit == 0) {
        return;
    }
    const int historyBefore = cursor_;
    const bool replaces = std::ranges::any_of(
        entry().cages, [&](const Cage& old) { return old.cells != cage.cells && old.cells.intersects(cage.cells); });
    lastCage_ = cage.cells;
    edit([&](Entry& next) { next.setCage(cage.cells, cage.sum); });
    if (replaces) {
        emit remarked(Tr::tr("This cage has taken the place of another. Undo brings that one back."));
    }
    // Even a second digit that makes the sum impossible is taken, so that the slip is named.
    if (!continues && !cage.cells.isSingle() && cage.sum * kBase <= entry().board().houseSum()) {
        typing_ = Typing{cage.sum, selection, historyBefore};
    } else {
        settle();
        nextLine();
    }
}

void EntryEditor::click(const BoardClick& click)
{
    if (tool_ != EntryTool::Regions) {
        return;
    }
    if (click.type == BoardClick::Type::RightPress) {
        paint({click.cell}, 0);
    } else if (click.type == BoardClick::Type::Press) {
        // A stroke goes on with the region that it starts in, else with one that it touches and that has room, else
        // with a new one.
        const auto lacks = [&](int region) { return entry().regionCells(region).size() < entry().size; };
        const DigitSet all = entry().board().allDigits();
        const DigitSet here =
            filtered(all, [&](int region) { return entry().regionCells(region).contains(click.cell); });
        const DigitSet beside = filtered(all, [&](int region) {
            return lacks(region) && entry().board().neighbours({click.cell}).intersects(entry().regionCells(region));
        });
        const DigitSet unused = filtered(all, [&](int region) { return entry().regionCells(region).empty(); });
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

void EntryEditor::paint(CellSet cells, int region)
{
    edit([&](Entry& next) {
        Grid regions = next.regions.value_or(Grid());
        for (const Cell cell : cells) {
            regions.set(cell, region);
        }
        next.regions = regions;
    });
}

void EntryEditor::erase()
{
    const CellSet cells = board_.selection();
    if (tool_ == EntryTool::Regions) {
        paint(cells, 0);
        return;
    }
    edit([&](Entry& next) {
        next.removeCages(tool_ == EntryTool::Cages ? cells : CellSet());
        for (const Cell cell : tool_ == EntryTool::Cages ? CellSet() : cells) {
            (tool_ == EntryTool::Givens ? next.givens : next.written).set(cell, 0);
        }
    });
}

void EntryEditor::eraseBackwards()
{
    // As in a line of text: what goes is what was typed last, which stands before the cursor unless it was held back.
    const int before = cursor_;
    erase();
    if (cursor_ == before) {
        const CellSet cage = tool_ == EntryTool::Cages ? lastCage_ & cellsOf(entry().cages) : CellSet();
        board_.select(cage.any() ? cage.first() : std::max(0, board_.cursorCell() - 1));
        erase();
    }
}

void EntryEditor::skipCell()
{
    tool_ == EntryTool::Cages ? nextLine() : moveOn();
}

void EntryEditor::nextLine()
{
    const Geometry& geometry = entry().board();
    typing_.reset();
    if (tool_ == EntryTool::Cages) {
        const CellSet free = geometry.allCells() - cellsOf(entry().cages);
        board_.select(free.any() ? free.first() : board_.cursorCell());
    } else if (const Cell cell = board_.cursorCell(); std::exchange(wrappedTo_, -1) != cell) {
        board_.select(geometry.cellAt(std::min(geometry.rowOf(cell) + 1, geometry.size() - 1), 0));
    }
}

void EntryEditor::moveOn()
{
    const Cell next = std::min(board_.cursorCell() + 1, entry().board().cellCount() - 1);
    wrappedTo_ = entry().board().columnOf(next) == 0 ? next : -1;
    board_.select(next);
}

} // namespace nonet
