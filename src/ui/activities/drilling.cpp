#include "ui/activities/drilling.h"

#include "core/course/supply.h"
#include "core/course/verdict.h"
#include "core/explain/guide.h"
#include "core/explain/names.h"
#include "core/explain/rule_sentences.h"
#include "core/formats/document.h"
#include "core/text/dates.h"
#include "core/text/phrases.h"
#include "ui/jobs/puzzle_pool.h"

namespace nonet {
namespace {

// One slip is allowed in a test.
constexpr int kMissesToFail = 2;

/// A single is looked for on a board without notes, where a lone one would give it away.
Game scratchOf(const Drill& drill, bool withNotes)
{
    const Position& position = drill.position;
    const Game game =
        Game::brought({position.puzzle(), drill.solution}, position.digits(), withNotes ? position.marks() : Marks{});
    return Game(game.rated(), game.history(), {}, Origin::Continued);
}

} // namespace

Drilling::Drilling(const Stage& stage)
    : Activity(stage), header_(new LessonHeader([this] { emit left(); })),
      //: The mode of a drill in which a key gives the answer.
      modes_(new Segments({Tr::tr("Answer"), Tr::tr("Colour")}, [this](int mode) { setColouring(mode == 1); })),
      filterBar_(new FilterBar(stage.filters, stage.commands))
{
    panel()->setLayout(makeColumn({header_, modes_, pad_, filterBar_, {&card(), 1}}, kSpacing + 2));
    connect(pad_, &NumberPad::rightPressed, this, [this](Digit digit) {
        typeDigit({digit, colouring_ ? NoteKind::Centre : NoteKind::Corner});
    });
    connect(&stage.board, &BoardWidget::selectionChanged, this, [this] { hasSelected_ = true; });
    connect(pad_, &NumberPad::pressed, this, [this](Digit digit) { typeDigit({digit}); });
}

void Drilling::begin(Round round)
{
    round_ = std::move(round);
    index_ = 0;
    startItem();
}

void Drilling::next()
{
    if (++index_ == std::ssize(round_.items) && round_.finished) {
        // A copy, since it may begin another round.
        return std::function(round_.finished)(index_);
    }
    index_ %= static_cast<int>(round_.items.size());
    startItem();
}

void Drilling::startItem()
{
    if (index_ == 0 && !round_.finished) {
        round_.items = freshRandom().shuffled(round_.items);
    }
    const Round::Item item = round_.items[index_];
    technique_ = item.technique;
    drill_.reset();
    judging_.cancel();
    colouring_ = false;
    doses_.reset();
    reaction_.clear();
    aided_ = finished_ = false;
    misses_ = 0;
    stage().filters.clear();
    board().select(0);
    hasSelected_ = false;
    const std::size_t turn = turns_.try_emplace(technique_, freshRandom().next()).first->second++;
    making_.start([item, turn, lesson = round_.lesson, random = freshRandom()](
                      const Cancel& cancel) { return drillFor(item.technique, turn, lesson, random, cancel); },
                  [this, item](std::optional<Drill> drill) {
                      drill_ = std::move(drill);
                      scratch_ = drill_ ? scratchOf(*drill_, hasNotes()) : Game();
                      if (drill_ && item.help) {
                          doses_.emplace(Hint{drill_->position, drill_->instances.front()}, *item.help);
                      }
                      emit changed();
                      board().animator().fadeIn(board().scene().puzzle.geometry());
                  });
    emit changed();
}

void Drilling::updatePanel()
{
    const bool isInLesson = round_.lesson != nullptr;
    header_->present(round_.title, round_.finished ? /*: Leaves a lesson. */ Tr::tr("Leave") : Tr::tr("End practice"),
                     round_.stepsBefore + index_ + (finished_ ? 1 : 0),
                     round_.finished ? round_.stepsBefore + static_cast<int>(round_.items.size()) + round_.stepsAfter
                                     : 0);
    // A beginner has no use for colours yet.
    modes_->setVisible(!isInLesson || levelOf(technique_) >= Level::Hard);
    filterBar_->setVisible(offersFilters());
    filterBar_->refresh(kClassicSize);
    modes_->setCurrent(colouring_ ? 1 : 0);
    stage().commands.action(Command::PenMode).setChecked(!colouring_);
    stage().commands.action(Command::ColourMode).setChecked(colouring_);
    const InputMode answering = drill_ && !wantsPlacement() ? InputMode::Corner : InputMode::Pen;
    pad_->setState({.oneRow = true, .mode = colouring_ ? InputMode::Colouring : answering, .brush = brush_});
    pad_->setEnabled(drill_ && !finished_);
    card().present(currentCard());
}

QString Drilling::prompt() const
{
    if (colouring_) {
        return Tr::tr("Each key colours the selected cells, and a right click colours a note. Switch to Answer when "
                      "you have it.");
    }
    return wantsPlacement() ? Tr::tr("Your turn: select the cell, and enter its digit.")
                            : Tr::tr("Your turn: select a cell, and type the note to remove.");
}

CardContent Drilling::currentCard()
{
    CardContent content =
        plainCard(isNamed() ? techniqueName(technique_) : Tr::tr("What is next?"), {Tr::tr("Making a position…")});
    content.busy = making_.isRunning();
    if (doses_) {
        content = doses_->card();
    } else if (drill_) {
        content.explanation.paragraphs = {round_.lesson == nullptr ? guidePageOf(technique_).spot
                                                                   : round_.lesson->advice()};
        if (!isNamed()) {
            content.explanation.paragraphs = {
                Tr::tr("I will not say which technique it is. Try the easy ones first, as you would in a game.")};
        }
        if (const Puzzle& puzzle = drill_->position.puzzle(); !puzzle.isPlainClassic()) {
            content.explanation.paragraphs << statementOf(puzzle.ruleset());
        }
    }
    if (doses_ && !finished_ && round_.lesson != nullptr && content.dose < Dose::Cells) {
        content.explanation.paragraphs << round_.lesson->advice();
    }
    content.prompt = drill_ && !finished_ ? prompt() : QString();
    content.lead = reaction_;
    content.leadIsCorrection = corrects_;
    if (finished_) {
        // The step is done, so its last words must be no order.
        content.explanation.conclusion.clear();
        content.prompt = wantsPlacement() ? QString() : Tr::tr("The struck notes go.");
        content.buttons.push_back(
            {round_.finished ? Tr::tr("Continue") : Tr::tr("Next one"), handlerFor(Command::Apply), true});
    } else if (round_.isTest) {
        content.buttons.push_back(
            {Tr::tr("I do not know this one"), [this] { std::function(round_.finished)(index_); }});
    } else {
        content.buttons.push_back({Tr::tr("Hint"), handlerFor(Command::Hint), true});
    }
    if (isNamed() && !round_.isTest && round_.lesson == nullptr) {
        content.buttons.push_back(stage().learnButton(technique_));
    }
    return content;
}

BoardScene Drilling::scene() const
{
    BoardScene scene = drill_ ? sceneOf(scratch_) : BoardScene();
    showSelection(scene);
    if (doses_) {
        scene.show(card().highlights(), drill_->position);
    }
    // The cursor starts on some digit, which says nothing about the pattern.
    if (doses_ || board().cursorCell() == 0) {
        scene.shadesHouses = false;
        scene.focusDigit = board().cursorCell() != 0 && !finished_ ? scene.focusDigit : 0;
    }
    if (offersFilters() && !finished_) {
        stage().filters.applyTo(scene, drill_->position);
    }
    return scene;
}

StatusText Drilling::status() const
{
    if (!round_.isNamed || round_.finished) {
        return {round_.title};
    }
    const Practice tally = stage().profile.state().skill.practiceOf(technique_);
    return {fill("%1 · %2", Tr::tr("Practice"), techniqueName(technique_)),
            //: Two counts of drills.
            fill(Tr::tr("Found unaided: %1 of %2"), tally.drillsUnaided, tally.drills)};
}

std::optional<Document> Drilling::document() const
{
    return drill_ ? std::optional(documentOf(drill_->position)) : std::nullopt;
}

Handler Drilling::handlerFor(Command command)
{
    switch (command) {
    case Command::Hint:
        return onlyIf(drill_ && !finished_ && !round_.isTest, [this] { nudge(); });
    case Command::Apply:
        return onlyIf(finished_, [this] {
            round_.isTest&& misses_ >= kMissesToFail ? std::function(round_.finished)(index_) : next();
        });
    case Command::PenMode:
    case Command::ColourMode:
        return [this, command] { setColouring(command == Command::ColourMode); };
    case Command::NextMode:
        return [this] { setColouring(!colouring_); };
    case Command::Erase:
        return [this] { mark([this](Game& game) { return game.eraseColours(board().selection()); }); };
    case Command::Undo:
        return onlyIf(scratch_.canUndo(), [this] { mark(&Game::undo); });
    case Command::Redo:
        return onlyIf(scratch_.history().canRedo(), [this] { mark(&Game::redo); });
    case Command::Dismiss:
        return [this] { stage().filters.isOn() ? stage().filters.clear() : emit left(); };
    default:
        return {};
    }
}

void Drilling::setShown(bool shown)
{
    if (!shown) {
        making_.cancel();
        judging_.cancel();
    }
}

void Drilling::typeDigit(DigitKey key)
{
    const CellSet cells = board().selection();
    const Digit digit = key.digit;
    if (digit == 0) {
        mark([&](Game& game) { return game.eraseColours(cells); });
    } else if (colouring_ && key.note == NoteKind::Corner) {
        mark([&](Game& game) { return game.toggleNoteColour(cells, digit, brush_); });
    } else if (colouring_) {
        brush_ = static_cast<Colour>(digit);
        mark([&](Game& game) { return !key.note && game.toggleColour(cells, brush_); });
    } else if (key.note && wantsPlacement()) {
        board().animator().flash(scratch_.blockersOf(cells, digit));
        mark([&](Game& game) { return game.toggleNote(cells, digit, *key.note); });
    } else {
        attempt({{board().cursorCell(), digit}, wantsPlacement()});
    }
}

void Drilling::click(const BoardClick& click)
{
    hasSelected_ = true;
    if (click.type == BoardClick::Type::RightPress) {
        typeDigit({click.note, NoteKind::Corner});
    }
}

void Drilling::mark(const std::function<bool(Game&)>& change)
{
    if (drill_) {
        change(scratch_);
        emit changed();
    }
}

void Drilling::setColouring(bool colouring)
{
    colouring_ = colouring;
    emit changed();
}

void Drilling::attempt(Attempt attempt)
{
    if (drill_ && !finished_ && drill_->position.openCells().contains(attempt.candidate.cell)) {
        judging_.start(
            [drill = *drill_, attempt](const Cancel& cancel) {
                return judge(drill.position, drill.solution, drill.instances, attempt, cancel);
            },
            [this, attempt](const Judgement& judgement) { answerAttempt(attempt, judgement); });
    } else if (drill_ && !finished_) {
        reaction_ = Tr::tr("Select the cell first, by clicking it.");
        emit changed();
    }
}

void Drilling::answerAttempt(Attempt attempt, const Judgement& judgement)
{
    using enum Judgement::Outcome;
    const DrillVerdict verdict = verdictOn(*drill_, attempt, judgement);
    corrects_ = false;
    if (judgement.outcome == Right || (!verdict.isMiss && !round_.isNamed)) {
        reaction_ = Tr::tr("Right!");
        doses_.emplace(Hint{drill_->position, *judgement.step}, Dose::Argument);
        record(judgement.step->technique);
    } else if (!hasSelected_) {
        // The cursor starts in the corner, which the player has not chosen.
        reaction_ = Tr::tr("Select the cell first, by clicking it.");
    } else {
        reaction_ = verdict.text;
        if (verdict.isMiss) {
            corrects_ = aided_ = true;
            board().animator().flash(judgement.blockers.with(attempt.candidate.cell));
        }
        if (round_.isTest && verdict.isMiss && ++misses_ >= kMissesToFail) {
            doses_.emplace(Hint{drill_->position, drill_->instances.front()}, Dose::Argument);
            finished_ = true;
        }
    }
    emit changed();
}

void Drilling::nudge()
{
    aided_ = true;
    judging_.cancel();
    reaction_.clear();
    if (doses_) {
        doses_->giveMore();
    } else if (drill_) {
        // Where the technique is named, the first dose would say nothing new.
        doses_.emplace(Hint{drill_->position, drill_->instances.front()},
                       round_.isNamed ? Dose::Region : Dose::Technique);
    }
    if (doses_ && doses_->isLast()) {
        record(technique_);
    }
    emit changed();
}

void Drilling::record(Technique technique)
{
    finished_ = true;
    if (!round_.items[index_].help) {
        stage().profile.changeSkill([&](Skill& skill) { skill.countDrill(technique, !aided_, today()); });
    }
}

} // namespace nonet
