#include "ui/activities/drilling.h"

#include "core/explain/guide.h"
#include "core/explain/names.h"
#include "core/explain/rule_sentences.h"
#include "core/explain/verdicts.h"
#include "core/formats/document.h"
#include "core/storage/examples.h"
#include "core/text/phrases.h"
#include "ui/jobs/puzzle_pool.h"

namespace nonet {
namespace {

/// A single is looked for on a board without notes, where a lone one would give it away.
Game scratchOf(const Drill& drill, Technique technique)
{
    const Position& position = drill.position;
    const Game game = Game::brought({position.puzzle(), drill.solution}, position.digits(),
                                    isSingle(technique) ? Marks{} : position.marks());
    return Game(game.rated(), game.history(), {}, Origin::Continued);
}

} // namespace

Drilling::Drilling(const Stage& stage)
    : Activity(stage),
      //: The mode of a drill in which a key gives the answer.
      modes_(new Segments({Tr::tr("Answer"), Tr::tr("Colour")}, [this](int mode) { setColouring(mode == 1); }))
{
    QPushButton* leave = makeButton(Tr::tr("End practice"), [this] { emit left(); });
    panel()->setLayout(
        makeColumn({makeRow({{makeHeading(Tr::tr("Practice")), 1}, leave}), modes_, pad_, {&card(), 1}}, kSpacing + 2));
    connect(pad_, &NumberPad::rightPressed, this, [this](Digit digit) {
        typeDigit({digit, colouring_ ? NoteKind::Centre : NoteKind::Corner});
    });
    connect(pad_, &NumberPad::pressed, this, [this](Digit digit) { typeDigit({digit}); });
}

void Drilling::practise(Technique technique)
{
    technique_ = technique;
    drill_.reset();
    judging_.cancel();
    colouring_ = false;
    doses_.reset();
    reaction_.clear();
    aided_ = finished_ = false;
    making_.start([technique, random = freshRandom()](
                      const Cancel& cancel) { return makeDrill(technique, exampleOf(technique), random, cancel); },
                  [this](std::optional<Drill> drill) {
                      drill_ = std::move(drill);
                      scratch_ = drill_ ? scratchOf(*drill_, technique_) : Game();
                      emit changed();
                      board().animator().fadeIn(board().scene().puzzle.geometry());
                  });
    emit changed();
}

void Drilling::updatePanel()
{
    modes_->setCurrent(colouring_ ? 1 : 0);
    stage().commands.action(Command::PenMode).setChecked(!colouring_);
    stage().commands.action(Command::ColourMode).setChecked(colouring_);
    pad_->setState({.oneRow = true, .mode = colouring_ ? InputMode::Colouring : InputMode::Pen, .brush = brush_});
    pad_->setEnabled(drill_ && !finished_);
    card().present(currentCard());
}

CardContent Drilling::currentCard()
{
    CardContent content = plainCard(techniqueName(technique_), {Tr::tr("Making a position…")});
    content.busy = making_.isRunning();
    if (doses_) {
        content = doses_->card();
    } else if (drill_) {
        content.explanation.paragraphs = {
            guidePageOf(technique_).spot,
            wantsPlacement() ? Tr::tr("Show me: select the cell and enter its digit.")
                             : Tr::tr("Show me: select a cell, and enter a candidate that this rules out.")};
        if (colouring_) {
            content.explanation.paragraphs.last() = Tr::tr("Each key colours the selected cells, and a right click "
                                                           "colours a note. Switch to Answer when you have it.");
        }
        if (const Puzzle& puzzle = drill_->position.puzzle(); !puzzle.isPlainClassic()) {
            content.explanation.paragraphs << statementOf(puzzle.ruleset());
        }
    }
    content.lead = reaction_;
    content.leadIsCorrection = corrects_;
    if (finished_) {
        content.buttons.push_back({Tr::tr("Next one"), handlerFor(Command::Apply), true});
    } else {
        content.buttons.push_back({Tr::tr("Hint"), handlerFor(Command::Hint), true});
    }
    content.buttons.push_back({Tr::tr("Learn this technique"), [this] { stage().learn(technique_); }});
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
        scene.focusDigit = 0;
    }
    return scene;
}

StatusText Drilling::status() const
{
    const auto& practice = stage().profile.state().skill.practice;
    const Practice tally = practice.contains(technique_) ? practice.at(technique_) : Practice();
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
        return onlyIf(drill_ && !finished_, [this] { nudge(); });
    case Command::Apply:
        return onlyIf(finished_, [this] { practise(technique_); });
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
        return [this] { emit left(); };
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
    }
}

void Drilling::answerAttempt(Attempt attempt, const Judgement& judgement)
{
    using enum Judgement::Outcome;
    corrects_ = !judgement.step && judgement.outcome != Unproven;
    if (judgement.outcome == Right) {
        reaction_ = Tr::tr("Right!");
        doses_.emplace(Hint{drill_->position, *judgement.step}, Dose::Argument);
        record();
    } else {
        reaction_ = describe(drill_->position, attempt, judgement);
        // A move that another technique proves is no miss, but one that nothing proves may be a guess.
        aided_ = aided_ || judgement.outcome != OtherStep;
        if (corrects_) {
            board().animator().flash(judgement.blockers.with(attempt.candidate.cell));
        } else {
            //: The name of a technique.
            reaction_ = prose(
                {reaction_, fill(Tr::tr("Now find the one that we are practising: %1."), techniqueName(technique_))});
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
        // The player chose the technique, so the first dose would say nothing new.
        doses_.emplace(Hint{drill_->position, drill_->instances.front()}, Dose::Region);
    }
    if (doses_ && doses_->isLast()) {
        record();
    }
    emit changed();
}

void Drilling::record()
{
    finished_ = true;
    Practice& practice = stage().profile.edit().skill.practice[technique_];
    ++practice.drills;
    practice.drillsUnaided += aided_ ? 0 : 1;
}

} // namespace nonet
