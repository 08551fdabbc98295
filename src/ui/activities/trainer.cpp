#include "ui/activities/trainer.h"

#include "core/explain/names.h"
#include "core/explain/verdicts.h"
#include "core/text/tr.h"

namespace nonet {
namespace {

// From here on, every technique is about candidates.
constexpr int kFirstRungWithNotes = 3;

bool places(const Step& step)
{
    return !step.placements.empty();
}

} // namespace

Trainer::Trainer(GameController& controller, Coach& coach, const Stage& stage)
    : controller_(controller), coach_(coach), stage_(stage)
{
    connect(&controller, &GameController::edited, this, [this] {
        if (isOn() && !fillingNotes_) {
            reaction_.clear();
            climbTo(1);
        }
    });
    connect(&controller, &GameController::started, this, [this] {
        reaction_.clear();
        surveyRung();
    });
    connect(&stage.profile, &Profile::settingsChanged, this, &Trainer::surveyRung);
    surveyRung();
}

void Trainer::setOn(bool on)
{
    if (on != isOn()) {
        reaction_.clear();
        coach_.dismiss();
        controller_.setTrainer({on});
        if (on && controller_.game().puzzle().variant() == Variant::Killer) {
            ensureNotes();
        }
        surveyRung();
    }
}

void Trainer::answer(bool applies)
{
    if (!survey_ || !asks()) {
        return;
    }
    coach_.dismiss();
    if (survey_->instances.empty()) {
        react(applies ? Tr::tr("Not this time: I cannot find one. On to the next rung.")
                      : Tr::tr("Right, there is none. On to the next rung."),
              applies);
        if (state().rung + 1 >= kFirstRungWithNotes) {
            ensureNotes();
        }
        climbTo(std::min(state().rung + 1, kRungCount));
        return;
    }
    awaitMove();
    react(applies ? Tr::tr("Yes, there is.") : Tr::tr("I think there is one. Have another look."), !applies);
    if (!applies) {
        nudge();
    }
}

void Trainer::attempt(Attempt attempt)
{
    if (!survey_) {
        return;
    }
    const Judgement judgement =
        judge(survey_->position, controller_.game().rated().solution, survey_->instances, attempt);
    const QString text = describe(survey_->position, state().rung, attempt, judgement);
    if (judgement.step) {
        controller_.edit([&](Game& game) { return game.apply(*judgement.step); });
    } else {
        stage_.board.animator().flash(judgement.blockers.with(attempt.candidate.cell));
    }
    react(text, !judgement.step);
}

bool Trainer::nudge()
{
    if (!isOn() || !survey_ || (!survey_->mistake && survey_->instances.empty())) {
        return false;
    }
    if (survey_->mistake) {
        coach_.give({survey_->position, *survey_->mistake});
        return true;
    }
    Hint hint{survey_->position, survey_->instances.front()};
    awaitMove();
    coach_.give(std::move(hint));
    return true;
}

void Trainer::addReaction(CardContent& content) const
{
    content.lead = reaction_;
    content.leadIsCorrection = corrects_;
}

CardContent Trainer::card()
{
    const int rung = state().rung;
    if (survey_ && survey_->mistake) {
        CardContent content{.explanation = explain(survey_->position.geometry(), *survey_->mistake, Dose::Technique)};
        content.buttons = {{Tr::tr("Help me find it"), [this] { nudge(); }, true}};
        return content;
    }
    CardContent content = plainCard(rungName(rung), {rungQuestion(rung, controller_.game().puzzle())});
    content.busy = !survey_;
    if (!survey_ || !state().awaitsMove) {
        content.buttons = {{Tr::tr("Yes"), onlyIf(asks(), [this] { answer(true); })},
                           {Tr::tr("No"), onlyIf(asks(), [this] { answer(false); })}};
        return content;
    }
    if (std::ranges::all_of(survey_->instances, places)) {
        content.explanation.paragraphs << Tr::tr("Show me: select the cell and enter its digit.");
    } else if (std::ranges::none_of(survey_->instances, places)) {
        content.explanation.paragraphs << Tr::tr("Show me: select a cell, and enter a candidate that this rules out.");
    } else {
        content.explanation.paragraphs << Tr::tr(
            "Show me: enter a digit with the pen, or remove a candidate in Corner mode.");
    }
    content.buttons = {{Tr::tr("Give me a nudge"), [this] { nudge(); }}};
    return content;
}

void Trainer::climbTo(int rung)
{
    controller_.setTrainer({true, rung});
    surveyRung();
}

void Trainer::surveyRung()
{
    survey_.reset();
    surveying_.cancel();
    if (controller_.hasGame() && isOn()) {
        const Game& game = controller_.game();
        surveying_.start(
            [progress = game.progress(), solution = game.rated().solution, rung = state().rung,
             uniqueness = stage_.profile.settings().uniqueness()](const Cancel& cancel) {
                Survey survey{progress.position(uniqueness), findMistake(progress, solution)};
                if (!survey.mistake) {
                    survey.instances = stepsOnRung(survey.position, rung, solution, cancel);
                }
                return survey;
            },
            [this](Survey survey) {
                // What was promised may be gone, if the techniques allowed have changed since.
                controller_.setTrainer({true, state().rung, state().awaitsMove && !survey.instances.empty()});
                survey_ = std::move(survey);
                if (awaitsMove()) {
                    emit wantsNotes(std::ranges::none_of(survey_->instances, places));
                }
                emit changed();
            });
    }
    emit changed();
}

void Trainer::awaitMove()
{
    const bool removes = survey_ && std::ranges::none_of(survey_->instances, places);
    if (removes) {
        ensureNotes();
    }
    controller_.setTrainer({true, state().rung, true});
    emit wantsNotes(removes);
}

void Trainer::ensureNotes()
{
    if (!controller_.game().progress().keepsFullNotes()) {
        fillingNotes_ = true;
        controller_.edit(&Game::fillNotes);
        fillingNotes_ = false;
    }
}

void Trainer::react(const QString& text, bool corrects)
{
    reaction_ = text;
    corrects_ = corrects;
    emit changed();
}

} // namespace nonet
