#include "ui/activities/play.h"

#include "core/explain/findings.h"
#include "core/explain/game_text.h"
#include "core/explain/guide.h"
#include "core/explain/names.h"
#include "core/explain/rule_sentences.h"
#include "core/explain/verdicts.h"
#include "core/logic/path.h"
#include "core/text/phrases.h"
#include "engine/engine.h"
#include "ui/activities/board_remarks.h"
#include "ui/style/style.h"

#include <QEvent>

namespace nonet {
namespace {

constexpr int kMistakesToAlarm = 3;

CellSet changedCells(const Board& before, const Game& game)
{
    return filtered(game.puzzle().geometry().allCells(),
                    [&](Cell cell) { return before.cells[cell] != game.cell(cell); });
}

} // namespace

Play::Play(const Stage& stage, GameController& controller)
    : Activity(stage), controller_(controller), coach_(controller, this->stage()),
      trainer_(controller, coach_, this->stage()), input_(controller, trainer_, stage.board), controls_(stage.commands),
      filterBar_(new FilterBar(stage.filters, stage.commands))
{
    panel()->setLayout(makeColumn({controls_.modes,
                                   {controls_.pad, 3},
                                   controls_.fewTools,
                                   controls_.allTools,
                                   filterBar_,
                                   ladder_,
                                   {&card(), 5}},
                                  kSpacing + 2));
    panel()->installEventFilter(this);

    connect(controls_.pad, &NumberPad::pressed, &input_, &PlayInput::pressPad);
    connect(controls_.pad, &NumberPad::rightPressed, &input_, &PlayInput::rightPressPad);
    connect(&controller, &GameController::changed, this, &Activity::changed);
    connect(&controller, &GameController::starting, this, [this] { rating_.cancel(); });
    connect(&controller, &GameController::ticked, this, &Activity::statusChanged);
    connect(&controller, &GameController::edited, this, &Play::animateEdit);
    connect(&coach_, &Coach::changed, this, &Activity::changed);
    connect(&trainer_, &Trainer::changed, this, &Activity::changed);
    connect(&input_, &PlayInput::changed, this, &Activity::changed);
}

// The coach's text needs the room more than the keys do.
bool Play::isPanelLow() const
{
    return panel()->height() < textSize() * 39;
}

bool Play::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool mayTurn = event->type() == QEvent::Resize || event->type() == QEvent::FontChange;
    if (mayTurn && wasPanelLow_ != isPanelLow()) {
        QMetaObject::invokeMethod(this, &Activity::changed, Qt::QueuedConnection);
    }
    return false;
}

bool Play::isKeptSimple() const
{
    const bool usesMore = trainer_.isOn() || input_.isSticky() || stage().filters.isOpen() ||
                          input_.mode() == InputMode::Centre || input_.mode() == InputMode::Colouring;
    return !settings().showsAllTools && game().rated().level == Level::Beginner && !usesMore;
}

bool Play::canSolve() const
{
    return !controller_.isPaused() && findClashes(game().puzzle(), game().digits()).empty();
}

void Play::updatePanel()
{
    trainer_.catchUp();
    const bool training = trainer_.isOn();
    wasPanelLow_ = isPanelLow();
    controls_.setSimple(isKeptSimple());
    const Commands& commands = stage().commands;
    panel()->setEnabled(!controller_.isPaused());
    controls_.pad->setEnabled(!showsThePast());
    controls_.modes->setCurrent(indexIn(kModes, input_.mode(), &ModeCommand::mode));
    controls_.pad->setState({game().puzzle().size(), training || wasPanelLow_, input_.mode(), input_.locked(),
                             remainingDigits(game().puzzle().geometry(), game().digits()), input_.brush(),
                             !isKeptSimple()});
    filterBar_->setVisible(stage().filters.isOpen());
    if (stage().filters.isOpen()) {
        filterBar_->refresh(game().puzzle().size());
    }
    ladder_->setVisible(training);
    ladder_->setRung(game().trainer().rung);
    for (const auto& [mode, command] : kModes) {
        commands.action(command).setChecked(mode == input_.mode());
        controls_.modes->button(indexIn(kModes, mode, &ModeCommand::mode)).setToolTip(commands.toolTip(command));
    }
    commands.action(Command::Sticky).setChecked(input_.isSticky());
    commands.action(Command::FilterBar).setChecked(stage().filters.isOpen());
    commands.action(Command::Trainer).setChecked(training);
    commands.action(Command::Pause).setChecked(controller_.isPaused());
    // The whole of a chain or a net should be in sight, and the keys can spare their room until it is read.
    const bool needsRoom =
        coach_.canApply() && coach_.hint()->technique() && levelOf(*coach_.hint()->technique()) == Level::Extreme;
    controls_.modes->setHidden(needsRoom);
    controls_.pad->setHidden(needsRoom);
    card().present(currentCard());
}

CardContent Play::currentCard()
{
    if (controller_.isPaused()) {
        return plainCard(Tr::tr("Paused"), {});
    }
    if (game().isSolved()) {
        const auto running = [this](Command command) {
            return [this, command] { stage().commands.action(command).trigger(); };
        };
        CardContent content = plainCard(Tr::tr("Solved!"),
                                        //: Time such as 4:05 as %1.
                                        {fill(Tr::tr("Your time: %1."), clockText(game().performance().milliseconds))});
        content.buttons = {{Tr::tr("New game"), running(Command::NewGame), true},
                           {Tr::tr("Review"), running(Command::Review)}};
        return content;
    }
    if (!trainer_.isOn()) {
        return coach_.isActive() ? coach_.card() : idleCard();
    }
    CardContent content = coach_.isActive() ? coach_.card() : trainer_.card();
    if (!showsThePast()) {
        trainer_.addReaction(content);
    }
    return content;
}

CardContent Play::idleCard()
{
    CardContent content =
        remarksOn(controller_, stage().profile.state().skill, board().selection(), board().cursorCell(), input_.mode());
    if (openCell() && input_.mode() != InputMode::Colouring) {
        content.chips.push_back({.text = Tr::tr("Help with this cell"),
                                 .run = handlerFor(Command::CellHint),
                                 .remark = stage().commands.toolTip(Command::CellHint),
                                 .startsLine = true});
    }
    if (isKeptSimple() && (content.isFiller || game().history().moves().empty())) {
        //: Cell %1.
        content.explanation.paragraphs << fill(
            Tr::tr("When I say %1, I mean the cell in row 2 and column 3."),
            cellName(game().puzzle().geometry(), game().puzzle().geometry().cellAt(1, 2)));
    } else if (game().history().moves().empty()) {
        content.chips.push_back({Tr::tr("How hard is it?"), handlerFor(Command::Difficulty)});
    }
    content.buttons = {{Tr::tr("Hint"), handlerFor(Command::Hint), true, stage().commands.toolTip(Command::Hint)},
                       {Tr::tr("Check"), handlerFor(Command::Check), false, stage().commands.toolTip(Command::Check)}};
    return content;
}

std::optional<Cell> Play::openCell() const
{
    const CellSet cells = board().selection();
    return cells.isSingle() && game().digits()[cells.first()] == 0 ? std::optional(cells.first()) : std::nullopt;
}

BoardScene Play::scene() const
{
    if (controller_.isPaused()) {
        const Geometry& geometry = game().puzzle().geometry();
        return {.puzzle = Puzzle({geometry.layout(), {Regions{geometry.regionLabels()}}}), .concealed = true};
    }
    if (showsThePast()) {
        return coach_.flashback().scene(card().highlights());
    }
    BoardScene scene = sceneOf(game());
    showSelection(scene);
    if (input_.locked() != 0 && input_.mode() != InputMode::Colouring) {
        scene.focusDigit = input_.locked();
    }
    if (settings().mistakes == MistakeDisplay::Marked) {
        scene.wrong = game().wrongCells();
    }
    const Hint* given = coach_.hint();
    if (const Hint* hint = given != nullptr ? given : trainer_.found()) {
        const Highlights drawing = given != nullptr ? card().highlights() : trainer_.foundPattern();
        scene.show(drawing, hint->position);
        // The argument's colours are the only ones that mean something now.
        if ((drawing.area | drawing.reasonCells | drawing.targetCells).any()) {
            scene.shadesHouses = false;
            scene.focusDigit = 0;
            return scene;
        }
    }
    if (stage().filters.isOn()) {
        stage().filters.applyTo(scene, readNotes(game().progress(), std::nullopt).position);
    }
    return scene;
}

StatusText Play::status() const
{
    const Performance& performance = game().performance();
    StatusText status{headed(ownTitleOf(game()), kindName(game().rated().kind()))};
    status.rules = statementOf(game().puzzle().ruleset());
    if (settings().mistakes != MistakeDisplay::ClashesOnly) {
        status.remark = Tr::tr("Mistakes: %n", nullptr, performance.mistakes);
        status.alarmed = performance.mistakes >= kMistakesToAlarm;
    }
    status.clock = settings().showsTimer ? clockText(performance.milliseconds) : QString();
    return status;
}

std::optional<Document> Play::document() const
{
    return controller_.isPaused()
               ? std::nullopt
               : std::optional(Document{game().puzzle(), game().entries(), game().notes(NoteKind::Corner),
                                        game().notes(NoteKind::Centre), QString::fromStdString(game().label().title)});
}

Handler Play::handlerFor(Command command)
{
    if (command == Command::Pause) {
        return onlyIf(!game().performance().won,
                      [this] { controller_.isPaused() ? controller_.setPaused(false) : pause(); });
    }
    if (controller_.isPaused()) {
        return {};
    }
    for (const ModeCommand& button : kModes) {
        if (command == button.command) {
            return [this, mode = button.mode] { input_.setMode(mode); };
        }
    }
    switch (command) {
    case Command::NextMode:
        return [this] {
            input_.setMode(kModes[(indexIn(kModes, input_.mode(), &ModeCommand::mode) + 1) % kModes.size()].mode);
        };
    case Command::Sticky:
        return [this] { input_.setSticky(!input_.isSticky()); };
    case Command::Dismiss:
        return [this] { dismiss(); };
    case Command::Hint:
    case Command::AnotherHint:
    case Command::CellHint:
    case Command::Apply:
        return hintHandlerFor(command);
    case Command::SelectAll:
        return [this] { board().select(game().puzzle().geometry().allCells(), board().cursorCell()); };
    case Command::Difficulty:
        return [this] { tellDifficulty(); };
    case Command::Check:
        return [this] { check(); };
    case Command::Trainer:
        return [this] { trainer_.setOn(!trainer_.isOn()); };
    case Command::AnswerYes:
    case Command::AnswerNo:
        return onlyIf(trainer_.asks(), [this, command] { trainer_.answer(command == Command::AnswerYes); });
    default:
        return showsThePast() ? Handler() : editHandlerFor(command);
    }
}

Handler Play::hintHandlerFor(Command command)
{
    switch (command) {
    case Command::AnotherHint:
        return onlyIf(coach_.canOfferAnother(), [this] { coach_.offerAnother(); });
    case Command::CellHint:
        return onlyIf(openCell().has_value(), [this] { coach_.askAbout(board().selection().first()); });
    case Command::Apply:
        return onlyIf(coach_.canApply(), [this] { coach_.apply(); });
    default:
        return onlyIf(!game().isSolved(), [this] {
            stage().notices.retire();
            if (coach_.isActive() || !trainer_.nudge()) {
                coach_.ask();
            }
        });
    }
}

Handler Play::editHandlerFor(Command command)
{
    switch (command) {
    case Command::Undo:
        return onlyIf(game().canUndo(), [this] { travel(&Game::undo); });
    case Command::Redo:
        return onlyIf(game().history().canRedo(), [this] { travel(&Game::redo); });
    case Command::Erase:
        return [this] { input_.erase(); };
    case Command::EraseBackwards:
        return [this] { eraseBackwards(); };
    case Command::FillNotes:
        return [this] { fillNotes(); };
    case Command::PlaceSingles:
        return onlyIf(!game().isSolved(), [this] { placeAllSingles(); });
    case Command::ClearColours:
        return [this] {
            controller_.edit([](Game& game) { return game.eraseColours(game.puzzle().geometry().allCells()); });
        };
    case Command::ClearBoard:
        return onlyIf(game().history().board() != Board(), [this] { clearBoard(); });
    default:
        return {};
    }
}

void Play::setShown(bool shown)
{
    if (!shown) {
        rating_.cancel();
        input_.release();
        coach_.dismiss();
    }
    controller_.setShown(shown);
}

void Play::typeDigit(DigitKey key)
{
    if (!controller_.isPaused() && !showsThePast()) {
        input_.type(key);
    }
}

void Play::click(const BoardClick& click)
{
    if (click.type == BoardClick::Type::Release) {
        return;
    }
    if (controller_.isPaused()) {
        controller_.setPaused(false);
    } else if (showsThePast()) {
        coach_.stepBack();
    } else {
        input_.click(click);
    }
}

void Play::pause()
{
    if (!game().performance().won) {
        input_.release();
        coach_.dismiss();
        stage().notices.retire();
        controller_.setPaused(true);
    }
}

void Play::animateEdit(const Board& before)
{
    stage().notices.retire();
    const Geometry& geometry = game().puzzle().geometry();
    const Grid digits = game().digits();
    const CellSet placed = filtered(changedCells(before, game()), [&](Cell cell) {
        return digits[cell] != 0 && game().cell(cell).entry != before.cells[cell].entry;
    });
    if (!placed.isSingle()) {
        return;
    }
    const HouseSet finished = filtered(geometry.housesOf(placed.first()), [&](HouseId house) {
        return digits.digitsIn(geometry.cellsOf(house)) == geometry.allDigits();
    });
    board().animator().sweep(geometry, game().isSolved() ? geometry.allCells() : geometry.cellsOf(finished),
                             placed.first());
}

void Play::travel(bool (Game::*direction)())
{
    const Board before = game().history().board();
    controller_.edit(direction);
    board().animator().tint(changedCells(before, game()));
}

void Play::eraseBackwards()
{
    input_.erase();
    board().select(std::max(0, board().cursorCell() - 1));
}

void Play::fillNotes()
{
    if (!controller_.edit([&](Game& game) { return game.fillNotes(input_.noteKind()); }) && !game().isSolved()) {
        stage().notices.tell(Tr::tr("There is nothing to add. To fill a cell afresh, erase its notes first."));
    }
}

void Play::placeAllSingles()
{
    // After a mistake they would be false.
    if (findMistake(controller_.situation())) {
        check();
        return;
    }
    Position position = readNotes(controller_.situation()).position;
    const Step singles{.placements = placeSingles(position)};
    if (singles.placements.empty()) {
        stage().notices.tell(Tr::tr("There is no single on the board now."));
        return;
    }
    controller_.noteAid();
    controller_.edit([&](Game& game) { return game.apply(singles); });
    board().animator().tint(cellsOf(singles.placements));
}

void Play::clearBoard()
{
    controller_.edit(&Game::clear);
    stage().notices.tell(Tr::tr("The board is back to its givens."), Tr::tr("Undo"), [this] { travel(&Game::undo); });
}

void Play::check()
{
    if (const std::optional<Mistake> mistake = findMistake(controller_.situation())) {
        const bool isMarked = clashingCells(game().puzzle(), game().digits()).contains(mistake->cell);
        stage().notices.warn(
            prose({summaryOf(*mistake), isMarked ? QString() : Tr::tr("A hint will help you find out where.")}));
    } else {
        stage().notices.tell(game().isSolved() ? Tr::tr("The puzzle is solved.")
                                               : Tr::tr("Everything is right so far."));
    }
}

void Play::tellDifficulty()
{
    stage().notices.tell(Tr::tr("Rating the puzzle…"));
    rating_.start(
        [rated = game().rated()](const Cancel& cancel) {
            return engine::rate(rated.puzzle, oracleOf(rated.solution), cancel);
        },
        [this](const Rating& rating) { stage().notices.tell(difficultyText(rating, game().puzzle().geometry())); });
}

void Play::dismiss()
{
    if (input_.locked() != 0) {
        input_.release();
    } else if (coach_.isActive()) {
        coach_.stepBack();
    } else if (stage().filters.isOn()) {
        stage().filters.clear();
    } else {
        board().select(board().cursorCell());
        stage().notices.dismiss();
    }
}

} // namespace nonet
