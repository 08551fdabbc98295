#include "ui/activities/coach.h"

#include "core/text/tr.h"

namespace nonet {

Coach::Coach(GameController& controller, const Stage& stage)
    : controller_(controller), stage_(stage), doses_([&controller] { return controller.situation(); }),
      flashback_([&controller] { return controller.situation(); }, [this] { emit changed(); })
{
    // A new game may be the same puzzle again, and has had no hint.
    connect(&controller, &GameController::started, this, &Coach::dismiss);
}

void Coach::ask()
{
    flashback_.end();
    if (Doses* doses = doses_.get()) {
        doses->giveMore();
    } else if (!doses_.isPending()) {
        doses_.request(
            [](const Situation& situation, const Cancel& cancel) {
                std::optional<Hint> found = findHint(situation, cancel);
                return found ? std::optional<Doses>(std::move(*found)) : std::nullopt;
            },
            [this] { announce(); });
    }
    emit changed();
}

void Coach::give(Hint hint)
{
    doses_.set(Doses(std::move(hint)));
    announce();
}

void Coach::announce()
{
    if (hint() != nullptr) {
        controller_.countHint(hint()->technique());
    }
    emit changed();
}

void Coach::apply()
{
    if (hint() == nullptr) {
        return;
    }
    const Hint applied = *hint();
    if (applied.step() != nullptr && !applied.step()->placements.empty()) {
        stage_.board.select(applied.step()->placements.front().cell);
    }
    controller_.edit([&](Game& game) {
        return applied.step() != nullptr ? game.apply(*applied.step()) : game.putRight(*applied.mistake());
    });
}

void Coach::stepBack()
{
    if (flashback_.hint() == nullptr) {
        doses_.reset();
    }
    flashback_.end();
    emit changed();
}

void Coach::dismiss()
{
    flashback_.end();
    stepBack();
}

CardContent Coach::card()
{
    if (flashback_.hint() != nullptr) {
        return flashback_.card();
    }
    const Doses* doses = doses_.get();
    CardContent content = doses != nullptr ? doses->card() : plainCard(Tr::tr("Hint"), {Tr::tr("Let me have a look…")});
    content.busy = doses == nullptr;
    content.close = [this] { dismiss(); };
    if (doses == nullptr) {
        return content;
    }
    const Step* step = doses->hint().step();
    const Mistake* mistake = doses->hint().mistake();
    const bool wrongDigit = mistake != nullptr && mistake->type == Mistake::Type::WrongDigit;
    if (doses->isLast()) {
        content.buttons.push_back({wrongDigit ? Tr::tr("Erase it") : Tr::tr("Apply"), [this] { apply(); }, true});
        content.chips = flashback_.chipsFor(doses->hint());
    } else {
        content.buttons.push_back({Tr::tr("Tell me more"), [this] { ask(); }, true});
    }
    if (step != nullptr) {
        content.buttons.push_back(
            {Tr::tr("Learn this technique"), [this, technique = step->technique] { stage_.learn(technique); }});
    } else if (wrongDigit && controller_.game().canRewindBefore(mistake->cell)) {
        content.buttons.push_back(
            {Tr::tr("Go back to before it"), [this] { controller_.edit(&Game::rewindToBeforeMistakes); }});
    }
    return content;
}

} // namespace nonet
