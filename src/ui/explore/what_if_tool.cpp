#include "ui/explore/what_if_tool.h"

#include "core/explain/answers.h"
#include "core/logic/finding.h"
#include "core/text/phrases.h"

namespace nonet {

WhatIf WhatIfTool::trial() const
{
    const WhatIf* begun = trial_.get();
    // Without the solution, which would otherwise decide how doubtful notes are read.
    return begun != nullptr ? *begun : WhatIf(readNotes(controller().game().progress(), std::nullopt).position);
}

Handler WhatIfTool::changing(const std::function<void(WhatIf&)>& change)
{
    return [this, change] {
        WhatIf next = trial();
        change(next);
        trial_.set(std::move(next));
        emit changed();
    };
}

void WhatIfTool::pick(Candidate candidate, bool /*joins*/)
{
    changing([&](WhatIf& tried) {
        const Position& position = tried.position();
        if (!tried.place(candidate) && position.openCells().contains(candidate.cell)) {
            stage().board.animator().flash(
                position.digits().cellsWith(candidate.digit, position.peers(candidate.cell)));
        }
    })();
}

CardContent WhatIfTool::card()
{
    const WhatIf now = trial();
    const std::vector<Candidate> tried = now.tried();
    if (const std::optional<DeadEnd> already = tried.empty() ? now.deadEnd() : std::nullopt) {
        return plainCard(Tr::tr("What if"),
                         {describe(now.position(), *already),
                          Tr::tr("Your board is at a dead end as it is, so there is nothing to try.")});
    }
    if (tried.empty()) {
        return plainCard(
            Tr::tr("What if"),
            {Tr::tr(
                 "Your board is the checkpoint. Click a candidate, or type a digit, to try it and see what follows."),
             Tr::tr("Digits that you try count as no mistake, and I will not say whether they are right. Once you keep "
                    "them, they count like any other.")});
    }
    const Position& position = now.position();
    const Candidate first = tried.front();
    CardContent content = plainCard(fill(/*: Cell %1, digit %2. */ Tr::tr("What if %1 is %2?"),
                                         cellName(position.geometry(), first.cell), digitName(first.digit)),
                                    {Tr::tr("You are trying %n digit(s).", nullptr, static_cast<int>(tried.size()))});
    const std::optional<DeadEnd> deadEnd = now.deadEnd();
    if (deadEnd) {
        content.lead = describe(position, *deadEnd);
        content.leadIsCorrection = true;
        content.explanation.paragraphs << (now.followsFromTheFirst()
                                               ? Tr::tr(
                                                     "That is a dead end, and all of it follows from your first digit.")
                                               : Tr::tr("That is a dead end, so not all of them can be right."));
        if (now.followsFromTheFirst()) {
            content.chips = {{Tr::tr("Show the argument against it"), [this, first] { askWhy_(first); }}};
        }
    } else {
        content.explanation.paragraphs << (position.isSolved() ? Tr::tr("Every cell is filled.")
                                                               : Tr::tr("So far no rule is broken."));
        content.chips = {{Tr::tr("Follow the singles"), handlerFor(Command::PlaceSingles), false,
                          stage().commands.toolTip(Command::PlaceSingles)}};
    }
    content.chips.push_back({Tr::tr("Take back the last"), handlerFor(Command::Undo)});
    content.buttons = {{Tr::tr("Keep them"), handlerFor(Command::Apply), !deadEnd},
                       {Tr::tr("Go back"), handlerFor(Command::Dismiss), deadEnd.has_value()}};
    return content;
}

void WhatIfTool::decorate(BoardScene& scene) const
{
    const WhatIf now = trial();
    scene.tentative = cellsOf(now.tried());
    if (const std::optional<DeadEnd> deadEnd = now.deadEnd()) {
        scene.clashes =
            deadEnd->type == DeadEnd::Type::BrokenRule ? deadEnd->cells : deadEnd->cells & now.position().openCells();
    }
}

Handler WhatIfTool::handlerFor(Command command)
{
    const WhatIf* now = trial_.get();
    if (now == nullptr || now->tried().empty()) {
        return {};
    }
    switch (command) {
    case Command::Apply:
        return onlyIf(!now->deadEnd(), [this, tried = now->tried()] {
            controller().edit([&](Game& game) { return game.enterAll(tried); });
        });
    case Command::PlaceSingles:
        return onlyIf(!now->deadEnd() && findSingle(now->position()), changing([this](WhatIf& tried) {
            controller().noteAid();
            tried.followSingles();
        }));
    case Command::Undo:
    case Command::EraseBackwards:
        return changing(&WhatIf::takeBack);
    case Command::Erase:
        return changing([this](WhatIf& tried) { tried.takeBackTo(stage().board.cursorCell()); });
    case Command::Dismiss:
        return [this] {
            trial_.reset();
            emit changed();
        };
    default:
        return {};
    }
}

} // namespace nonet
