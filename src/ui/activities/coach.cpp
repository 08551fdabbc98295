#include "ui/activities/coach.h"

#include "core/text/tr.h"

namespace nonet {
namespace {

bool putRight(Game& game, const Mistake& mistake)
{
    if (mistake.type == Mistake::Type::WrongDigit) {
        return game.erase({mistake.cell});
    }
    const bool inCentre = game.notes(NoteKind::Centre)[mistake.cell].any();
    return game.toggleNote({mistake.cell}, mistake.digit, inCentre ? NoteKind::Centre : NoteKind::Corner);
}

} // namespace

Coach::Coach(GameController& controller, const Stage& stage) : controller_(controller), stage_(stage)
{
    connect(&controller, &GameController::edited, this, &Coach::dismiss);
    connect(&controller, &GameController::started, this, &Coach::dismiss);
}

void Coach::ask()
{
    if (doses_) {
        doses_->giveMore();
    } else if (!search_.isRunning()) {
        const Game& game = controller_.game();
        search_.start([progress = game.progress(), solution = game.rated().solution,
                       uniqueness = stage_.profile.settings().uniqueness()](
                          const Cancel& cancel) { return findHint(progress, solution, uniqueness, cancel); },
                      [this](std::optional<Hint> found) { found ? give(std::move(*found)) : dismiss(); });
    }
    emit changed();
}

void Coach::give(Hint hint)
{
    search_.cancel();
    controller_.countHint(hint.technique());
    doses_.emplace(std::move(hint));
    emit changed();
}

void Coach::apply()
{
    if (!doses_) {
        return;
    }
    const Hint hint = doses_->hint();
    if (hint.step() != nullptr && !hint.step()->placements.empty()) {
        stage_.board.select(hint.step()->placements.front().cell);
    }
    controller_.edit([&](Game& game) {
        return hint.step() != nullptr ? game.apply(*hint.step()) : putRight(game, *hint.mistake());
    });
}

void Coach::dismiss()
{
    search_.cancel();
    doses_.reset();
    emit changed();
}

CardContent Coach::card()
{
    CardContent content = doses_ ? doses_->card() : plainCard(Tr::tr("Hint"), {Tr::tr("Let me have a look…")});
    content.busy = !doses_;
    content.close = [this] { dismiss(); };
    if (!doses_) {
        return content;
    }
    const Step* step = doses_->hint().step();
    const bool wrongDigit = step == nullptr && doses_->hint().mistake()->type == Mistake::Type::WrongDigit;
    if (doses_->isLast()) {
        content.buttons.push_back({wrongDigit ? Tr::tr("Erase it") : Tr::tr("Apply"), [this] { apply(); }, true});
    } else {
        content.buttons.push_back({Tr::tr("Tell me more"), [this] { ask(); }, true});
    }
    if (step != nullptr) {
        content.buttons.push_back(
            {Tr::tr("Learn this technique"), [this, technique = step->technique] { stage_.learn(technique); }});
    } else if (wrongDigit) {
        content.buttons.push_back(
            {Tr::tr("Go back to before it"), [this] { controller_.edit(&Game::rewindToBeforeMistakes); }});
    }
    return content;
}

} // namespace nonet
