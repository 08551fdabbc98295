#include "ui/activities/play_input.h"

namespace nonet {

PlayInput::PlayInput(GameController& controller, Trainer& trainer, BoardWidget& board)
    : controller_(controller), trainer_(trainer), board_(board)
{
    connect(&controller, &GameController::edited, this, &PlayInput::releaseIfFinished);
    connect(&controller, &GameController::started, this, [this] {
        release();
        setMode(InputMode::Pen);
    });
    connect(&trainer, &Trainer::wantsMode, this, [this](std::optional<InputMode> mode) {
        lentMode_ = mode;
        emit changed();
    });
}

void PlayInput::setMode(InputMode mode)
{
    ownMode_ = mode;
    lentMode_.reset();
    emit changed();
}

std::optional<NoteKind> PlayInput::noteKind() const
{
    if (mode() == InputMode::Corner || mode() == InputMode::Centre) {
        return mode() == InputMode::Corner ? NoteKind::Corner : NoteKind::Centre;
    }
    return std::nullopt;
}

void PlayInput::setSticky(bool sticky)
{
    sticky_ = sticky;
    release();
}

void PlayInput::release()
{
    locked_ = 0;
    emit changed();
}

void PlayInput::type(DigitKey key)
{
    if (key.digit == 0) {
        erase();
    } else if (key.digit > game().puzzle().size() ||
               (mode() == InputMode::Colouring && key.note != NoteKind::Corner && key.digit > kColourCount)) {
        return;
    } else if (!key.note) {
        write(board_.selection(), key.digit, mode());
    } else if (mode() != InputMode::Colouring) {
        write(board_.selection(), key.digit, key.note == NoteKind::Corner ? InputMode::Corner : InputMode::Centre);
    } else if (key.note == NoteKind::Corner) {
        colourNote(board_.selection(), key.digit);
    } else {
        brush_ = static_cast<Colour>(key.digit);
        emit changed();
    }
}

void PlayInput::pressPad(Digit digit)
{
    if (sticky_) {
        locked_ = locked_ == digit ? 0 : digit;
        emit changed();
    } else {
        type({digit});
    }
}

void PlayInput::rightPressPad(Digit digit)
{
    type({digit, mode() == InputMode::Pen || mode() == InputMode::Corner ? NoteKind::Corner : NoteKind::Centre});
}

void PlayInput::click(const BoardClick& click)
{
    const CellSet cell{click.cell};
    if (click.type == BoardClick::Type::RightPress && mode() == InputMode::Colouring) {
        colourNote(cell, click.note);
    } else if (click.type == BoardClick::Type::RightPress) {
        write(cell, locked_ != 0 ? locked_ : click.note,
              mode() == InputMode::Centre || click.onCentreNote ? InputMode::Centre : InputMode::Corner);
    } else if (click.type != BoardClick::Type::Press || !click.plain) {
        return;
    } else if (locked_ == 0) {
        if (const DigitSet notes = game().allNotes()[click.cell];
            click.isDouble && notes.isSingle() && mode() != InputMode::Colouring) {
            write(cell, notes.first(), InputMode::Pen);
        }
    } else if (mode() == InputMode::Pen && game().cell(click.cell).entry == locked_) {
        controller_.edit([&](Game& game) { return game.erase(cell); });
    } else {
        write(cell, locked_, mode());
    }
}

void PlayInput::erase()
{
    const CellSet cells = board_.selection();
    controller_.edit(
        [&](Game& game) { return mode() == InputMode::Colouring ? game.eraseColours(cells) : game.erase(cells); });
}

void PlayInput::write(CellSet cells, Digit digit, InputMode mode)
{
    const CellSet empty = cells - game().digits().filledCells();
    const NoteKind kind = mode == InputMode::Corner ? NoteKind::Corner : NoteKind::Centre;
    const Marks removable = lentMode_ ? game().allNotes() : game().notes(kind);
    if (mode == InputMode::Colouring) {
        brush_ = digit <= kColourCount ? static_cast<Colour>(digit) : brush_;
        controller_.edit([&](Game& game) { return game.toggleColour(cells, brush_); });
    } else if (empty.any() && trainer_.hasJustRemoved({empty.first(), digit})) {
        return;
    } else if (trainer_.awaitsMove() && empty.any() &&
               (mode == InputMode::Pen || removable[empty.first()].contains(digit))) {
        trainer_.attempt({{empty.first(), digit}, mode == InputMode::Pen});
    } else if (mode == InputMode::Pen) {
        controller_.edit([&](Game& game) { return game.enter(cells, digit); });
    } else {
        writeNote(cells, digit, kind);
    }
}

void PlayInput::writeNote(CellSet cells, Digit digit, NoteKind kind)
{
    const Marks shown = game().notes(kind);
    board_.animator().flash(
        game().blockersOf(filtered(cells, [&](Cell cell) { return !shown[cell].contains(digit); }), digit));
    controller_.edit([&](Game& game) { return game.toggleNote(cells, digit, kind); });
}

void PlayInput::colourNote(CellSet cells, Digit digit)
{
    controller_.edit([&](Game& game) { return game.toggleNoteColour(cells, digit, brush_); });
}

void PlayInput::releaseIfFinished(const Board& before)
{
    const Geometry& geometry = game().puzzle().geometry();
    const auto justPlaced = [&](Cell cell) {
        return game().cell(cell).entry == locked_ && before.cells[cell].entry != locked_;
    };
    if (game().isSolved() || (locked_ != 0 && remainingDigits(geometry, game().digits())[locked_] == 0 &&
                              filtered(geometry.allCells(), justPlaced).any())) {
        release();
    }
}

std::array<int, kMaxDigits + 1> remainingDigits(const Geometry& geometry, const Grid& digits)
{
    std::array<int, kMaxDigits + 1> remaining{};
    for (const Digit digit : geometry.allDigits()) {
        remaining[digit] = std::max(0, geometry.houses(HouseKind::Region).size() -
                                           digits.cellsWith(digit, geometry.allCells()).size());
    }
    return remaining;
}

} // namespace nonet
