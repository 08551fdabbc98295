#include "ui/activities/coach.h"

#include "core/explore/moves.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"

namespace nonet {
namespace {

/// A digit that clashes is marked already, so there is nothing to find out about it.
Dose firstDoseOf(const Hint& hint, const Situation& situation)
{
    const Mistake* mistake = hint.mistake();
    const bool isMarked = mistake != nullptr && mistake->type == Mistake::Type::WrongDigit &&
                          clashingCells(situation.progress.puzzle, situation.progress.digits()).contains(mistake->cell);
    return isMarked ? Dose::Argument : Dose::Technique;
}

} // namespace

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
        askedCell_.reset();
        passedOver_.clear();
        request(findHint);
    }
    emit changed();
}

void Coach::askAbout(Cell cell)
{
    if (isActive() && askedCell_ == cell) {
        ask();
        return;
    }
    askedCell_ = cell;
    passedOver_.clear();
    request(
        [cell](const Situation& situation, const Cancel& cancel) { return findHintForCell(situation, cell, cancel); });
}

void Coach::offerAnother()
{
    askedCell_.reset();
    passedOver_.push_back(*hint()->step());
    request([given = passedOver_, last = *hint()](const Situation& situation, const Cancel& cancel) {
        return findOtherHint(situation, given, cancel).value_or(last);
    });
}

void Coach::request(const Search& search)
{
    flashback_.end();
    doses_.request(
        [search](const Situation& situation, const Cancel& cancel) {
            std::optional<Hint> found = search(situation, cancel);
            return found ? std::optional(Doses(*found, firstDoseOf(*found, situation))) : std::nullopt;
        },
        [this] { announce(); });
    emit changed();
}

bool Coach::hasRunOutOfOthers() const
{
    const Step* step = hint() != nullptr ? hint()->step() : nullptr;
    return step != nullptr && !passedOver_.empty() && step->placements == passedOver_.back().placements &&
           step->eliminations == passedOver_.back().eliminations;
}

QString Coach::leadFor(const Step& step) const
{
    if (hasRunOutOfOthers()) {
        return Tr::tr("I know no other step here.");
    }
    if (!askedCell_) {
        return {};
    }
    const QString cell = cellName(controller_.game().puzzle().geometry(), *askedCell_);
    return fill(cellsOf(step.placements).contains(*askedCell_) ? /*: Cell %1. */ Tr::tr("%1 can be filled now.")
                                                               : /*: Cell %1. */ Tr::tr("On the way to %1:"),
                cell);
}

void Coach::give(Hint hint)
{
    askedCell_.reset();
    passedOver_.clear();
    doses_.set(Doses(std::move(hint)));
    announce();
}

void Coach::announce()
{
    if (hint() != nullptr && !hasRunOutOfOthers()) {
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
    // On the way to a cell it stays selected, for the next question.
    if (applied.step() != nullptr && !applied.step()->placements.empty() && !askedCell_) {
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
    if (canOfferAnother()) {
        content.chips.push_back(
            {Tr::tr("Another hint"), [this] { offerAnother(); }, false, stage_.commands.toolTip(Command::AnotherHint)});
    }
    if (step != nullptr) {
        content.lead = leadFor(*step);
        content.buttons.push_back(stage_.learnButton(step->technique));
    } else if (wrongDigit && controller_.game().canRewindBefore(mistake->cell)) {
        content.chips.push_back(
            {Tr::tr("Go back to before the mistake"), [this] { controller_.edit(&Game::rewindToBeforeMistakes); }});
    }
    return content;
}

} // namespace nonet
