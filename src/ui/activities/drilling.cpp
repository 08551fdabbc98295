#include "ui/activities/drilling.h"

#include "core/explain/guide.h"
#include "core/explain/names.h"
#include "core/explain/verdicts.h"
#include "core/formats/parts.h"
#include "core/logic/ladder.h"
#include "core/storage/examples.h"
#include "ui/jobs/puzzle_pool.h"

namespace nonet {

Drilling::Drilling(const Stage& stage) : Activity(stage)
{
    QPushButton* leave = makeButton(Tr::tr("End practice"), [this] { emit left(); });
    panel()->setLayout(
        makeColumn({makeRow({{makeHeading(Tr::tr("Practice")), 1}, leave}), pad_, {&card(), 1}}, kSpacing + 2));
    connect(pad_, &NumberPad::pressed, this, [this](Digit digit) { typeDigit({digit}); });
}

void Drilling::practise(Technique technique)
{
    technique_ = technique;
    drill_.reset();
    doses_.reset();
    reaction_.clear();
    aided_ = finished_ = false;
    making_.start([technique, random = freshRandom()](
                      const Cancel& cancel) { return makeDrill(technique, exampleOf(technique), random, cancel); },
                  [this](std::optional<Drill> drill) {
                      drill_ = std::move(drill);
                      emit changed();
                      board().animator().fadeIn(board().scene().puzzle.geometry());
                  });
    emit changed();
}

void Drilling::updatePanel()
{
    pad_->setState({.oneRow = true});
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
    }
    content.lead = reaction_;
    content.leadIsCorrection = !finished_;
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
    BoardScene scene = drill_ ? sceneOf(drill_->position) : BoardScene();
    showSelection(scene);
    if (doses_) {
        scene.highlights = card().highlights();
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
    const auto& practice = stage().profile.state().statistics.practice;
    const Practice tally = practice.contains(technique_) ? practice.at(technique_) : Practice();
    return {fill("%1 · %2", Tr::tr("Practice"), techniqueName(technique_)),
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
    }
}

void Drilling::typeDigit(DigitKey key)
{
    if (key.digit != 0) {
        attempt({{board().cursorCell(), key.digit}, wantsPlacement()});
    }
}

void Drilling::click(const BoardClick& click)
{
    if (click.type == BoardClick::Type::RightPress) {
        typeDigit({click.note});
    }
}

void Drilling::attempt(Attempt attempt)
{
    if (!drill_ || finished_ || !drill_->position.openCells().contains(attempt.candidate.cell)) {
        return;
    }
    const Judgement judgement = judge(drill_->position, drill_->solution, drill_->instances, attempt);
    if (judgement.step) {
        reaction_ = Tr::tr("Right!");
        doses_.emplace(Hint{drill_->position, *judgement.step}, Dose::Argument);
        record();
    } else {
        reaction_ = describe(drill_->position, ladderRow(technique_).rung, attempt, judgement);
        aided_ = true;
        board().animator().flash(judgement.blockers.with(attempt.candidate.cell));
    }
    emit changed();
}

void Drilling::nudge()
{
    aided_ = true;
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
    Practice& practice = stage().profile.edit().statistics.practice[technique_];
    ++practice.drills;
    practice.drillsUnaided += aided_ ? 0 : 1;
}

} // namespace nonet
