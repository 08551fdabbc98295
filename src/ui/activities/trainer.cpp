#include "ui/activities/trainer.h"

#include "core/explain/names.h"
#include "core/explain/verdicts.h"
#include "core/text/phrases.h"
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
    : controller_(controller), coach_(coach), stage_(stage), survey_([this] {
          return Question{controller_.situation(), state().rung};
      }),
      judgement_([this] { return controller_.situation(); }), found_([this] { return controller_.situation(); })
{
    rememberBoard();
    connect(&controller, &GameController::edited, this, &Trainer::followBoard);
    connect(&stage.profile, &Profile::settingsChanged, this, &Trainer::followBoard);
    connect(&controller, &GameController::started, this, [this] {
        reaction_.clear();
        modeLent_ = false;
        rememberBoard();
    });
    // Before the window hears of it, which then draws the board without the pattern.
    connect(&stage.board, &BoardWidget::selectionChanged, this, [this] { drawsFound_ = false; });
}

bool Trainer::isReady() const
{
    const Survey* survey = isOn() ? survey_.get() : nullptr;
    return survey != nullptr && !survey->mistake && !survey->position.isSolved();
}

void Trainer::setOn(bool on)
{
    if (on != isOn()) {
        reaction_.clear();
        found_.reset();
        judgement_.reset();
        survey_.reset();
        setState({on});
        rememberBoard();
        coach_.dismiss();
        if (on && !controller_.game().puzzle().constraints().arePeersOnly()) {
            controller_.edit(&Game::showCandidates);
        }
    }
}

void Trainer::catchUp()
{
    if (!isOn() || survey_.isCurrent()) {
        return;
    }
    survey_.request(
        [](const Question& question, const Cancel& cancel) {
            const NoteReading reading = readNotes(question.situation);
            Survey survey{reading.position, hintAboutMistake(question.situation, reading)};
            if (!survey.mistake) {
                survey.instances = stepsOnRung(survey.position, question.rung, question.situation.solution, cancel);
            }
            return survey;
        },
        [this] {
            // What was promised may be gone, if the techniques allowed have changed since.
            setState({true, state().rung, state().awaitsMove && !survey_.get()->instances.empty()});
            lendMode();
            emit changed();
        });
}

void Trainer::answer(bool applies)
{
    if (!asks()) {
        return;
    }
    found_.reset();
    coach_.dismiss();
    controller_.noteAid();
    if (survey_.get()->instances.empty()) {
        if (state().rung + 1 >= kFirstRungWithNotes) {
            controller_.edit(&Game::showCandidates);
        }
        setState({true, std::min(state().rung + 1, kRungCount)});
        react(applies ? Tr::tr("Not this time: I cannot find one. On to the next rung.")
                      : Tr::tr("Right, there is none. On to the next rung."),
              applies);
        return;
    }
    if (applies) {
        awaitMove();
    } else {
        nudge();
    }
    react(applies ? Tr::tr("Yes, there is.") : Tr::tr("I think there is one. Have another look."), !applies);
}

void Trainer::attempt(Attempt attempt)
{
    if (const Survey* survey = survey_.get()) {
        judgement_.request(
            [attempt, position = survey->position, instances = survey->instances](const Situation& situation,
                                                                                  const Cancel& cancel) {
                return judge(position, situation.solution, instances, attempt, cancel);
            },
            [this, attempt] { answerAttempt(attempt, Judgement(*judgement_.get())); });
    }
}

void Trainer::answerAttempt(Attempt attempt, const Judgement& judgement)
{
    const Position position = readNotes(controller_.situation()).position;
    QString text = describe(position, attempt, judgement);
    if (judgement.stillThere) {
        //: The name of a technique.
        text = prose({text, fill(Tr::tr("An easier move is still there: %1."),
                                 techniqueName(*judgement.stillThere, position.geometry()))});
    }
    const bool isTrue = judgement.step || judgement.outcome == Judgement::Outcome::Unproven;
    if (judgement.step) {
        controller_.edit([&](Game& game) {
            Step whole = *judgement.step;
            if (attempt.places) {
                whole.placements = {attempt.candidate};
            }
            return game.apply(whole);
        });
        found_.set({position, *judgement.step});
        drawsFound_ = true;
    } else if (!isTrue) {
        stage_.board.animator().flash(judgement.blockers.with(attempt.candidate.cell));
    }
    react(text, !isTrue);
}

Highlights Trainer::foundPattern() const
{
    const Hint& hint = *found();
    const Grid digits = controller_.game().digits();
    const CellSet written = hint.position.openCells() & digits.filledCells();
    Highlights drawing = explain(hint, Dose::Argument).highlights;
    // The digit that the player wrote fills its cell, whatever the argument says about the candidates there.
    std::erase_if(drawing.marks, [&](const Highlights::Mark& mark) {
        return written.contains(mark.candidate.cell) || mark.role == Highlights::Role::Placed;
    });
    for (const Cell cell : written) {
        drawing.marks.push_back({{cell, digits[cell]}, Highlights::Role::Placed});
        for (const Cell peer : hint.position.peers(cell)) {
            drawing.needed[peer].erase(digits[cell]);
        }
    }
    drawing.keepsCandidates = false;
    return drawing;
}

bool Trainer::hasJustRemoved(Candidate candidate)
{
    const Hint* found = found_.get();
    if (found == nullptr || std::ranges::count(found->step()->eliminations, candidate) == 0) {
        return false;
    }
    react(Tr::tr("Yes, that one goes too. I have removed it already."));
    return true;
}

bool Trainer::nudge()
{
    const Survey* survey = isOn() ? survey_.get() : nullptr;
    if (survey == nullptr || (!survey->mistake && survey->instances.empty())) {
        return false;
    }
    found_.reset();
    if (survey->mistake) {
        coach_.give(*survey->mistake);
        return true;
    }
    const Step step = survey->instances.front();
    awaitMove();
    const Situation situation = controller_.situation();
    coach_.give(hintAbout(step, situation, readNotes(situation)));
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
    const Survey* survey = survey_.get();
    if (survey != nullptr && survey->mistake) {
        CardContent content{.explanation = explain(*survey->mistake, Dose::Technique)};
        content.buttons = {{Tr::tr("Help me find it"), [this] { nudge(); }, true}};
        return content;
    }
    CardContent content = plainCard(rungName(rung), {rungQuestion(rung, controller_.game().puzzle())});
    content.busy = survey == nullptr || judgement_.isPending();
    if (survey == nullptr || !state().awaitsMove) {
        content.buttons = {{Tr::tr("Yes"), onlyIf(asks(), [this] { answer(true); })},
                           {Tr::tr("No"), onlyIf(asks(), [this] { answer(false); })}};
        return content;
    }
    if (std::ranges::all_of(survey->instances, places)) {
        content.explanation.paragraphs << Tr::tr("Show me: select the cell and enter its digit.");
    } else if (std::ranges::none_of(survey->instances, places)) {
        content.explanation.paragraphs << Tr::tr("Show me: select a cell, and enter a candidate that this rules out.");
    } else {
        content.explanation.paragraphs << Tr::tr("Show me: enter a digit with the pen, or remove one of the notes.");
    }
    content.buttons = {{Tr::tr("Give me a nudge"), [this] { nudge(); }}};
    return content;
}

void Trainer::setState(const TrainerState& state)
{
    controller_.setTrainer(state);
    if (!state.awaitsMove && std::exchange(modeLent_, false)) {
        emit wantsMode(std::nullopt);
    }
}

void Trainer::rememberBoard()
{
    if (isOn()) {
        const Position position = readNotes(controller_.situation()).position;
        board_ = {position.digits(), position.marks()};
    }
}

void Trainer::followBoard()
{
    const std::pair<Grid, Marks> before = board_;
    rememberBoard();
    if (board_ != before) {
        reaction_.clear();
        setState({true, 1});
    }
}

void Trainer::awaitMove()
{
    const bool removes = std::ranges::none_of(survey_.get()->instances, places);
    controller_.noteAid();
    setState({true, state().rung, true});
    if (removes) {
        controller_.edit(&Game::showCandidates);
    }
    lendMode();
}

void Trainer::lendMode()
{
    const Survey* survey = survey_.get();
    if (survey == nullptr || !state().awaitsMove || std::exchange(modeLent_, true)) {
        return;
    }
    const bool inCentre = readNotes(controller_.situation()).listKind() == NoteKind::Centre;
    const InputMode forNotes = inCentre ? InputMode::Centre : InputMode::Corner;
    emit wantsMode(std::ranges::none_of(survey->instances, places) ? forNotes : InputMode::Pen);
}

void Trainer::react(const QString& text, bool corrects)
{
    reaction_ = text;
    corrects_ = corrects;
    emit changed();
}

} // namespace nonet
