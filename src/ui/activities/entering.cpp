#include "ui/activities/entering.h"

#include "core/explain/draft_report.h"
#include "core/explain/game_text.h"
#include "core/explain/names.h"
#include "core/explain/rule_sentences.h"
#include "core/explain/verdicts.h"
#include "core/text/phrases.h"
#include "engine/engine.h"
#include "ui/activities/entry_advice.h"
#include "ui/dialogs/dialog.h"
#include "ui/panels/tool_row.h"

#include <QApplication>

namespace nonet {
namespace {

constexpr std::array kTools{DraftTool::Givens, DraftTool::Cages,    DraftTool::Regions,
                            DraftTool::Edges,  DraftTool::Parities, DraftTool::Thermometers,
                            DraftTool::Arrows, DraftTool::Houses,   DraftTool::Written};

} // namespace

Entering::Entering(const Stage& stage)
    : Activity(stage), editor_(stage.profile.state().draft.value_or(Draft()), stage.board),
      chooser_(new BoardChooser(KindRange::Any, [this] { chooseBoard(); })),
      tools_(new Segments(
          {Tr::tr("Givens"), Tr::tr("Cages"), Tr::tr("Regions"),
           /*: Tools of the entry grid. Space is short. */ Tr::tr("Marks"), Tr::tr("Odd, even"), Tr::tr("Thermos"),
           Tr::tr("Arrows", "lines on a board"), Tr::tr("Shading"), Tr::tr("My digits")},
          [this](int tool) { editor_.setTool(kTools[tool]); }, "tab")),
      turn_(makeButton(Tr::tr("Turn the boxes"), [this] { editor_.edit(&Draft::turnBoxes); })),
      allDots_(makeAllGivenBox(Tr::tr("All dots are given"), kDots)),
      allLetters_(makeAllGivenBox(Tr::tr("All X and V are given"), kLetters)),
      ovals_(new QCheckBox(Tr::tr("The circle has two cells"))), rating_([this] {
          Draft printed = draft();
          printed.written = {};
          printed.title.clear();
          return printed;
      })
{
    QWidget* tools = makeToolRow(stage.commands, {{Command::Undo, Symbol::Undo, Tr::tr("Undo", "short")},
                                                  {Command::Redo, Symbol::Redo, Tr::tr("Redo", "short")},
                                                  {Command::Erase, Symbol::Erase, Tr::tr("Erase")},
                                                  {Command::ShiftLeft, Symbol::Previous, Tr::tr("Left")},
                                                  {Command::ShiftRight, Symbol::Next, Tr::tr("Right")}});
    QToolButton* leave = makeIconButton(Symbol::Close, Tr::tr("Leave the entry grid"), [this] {
        // A correction that changed nothing is no entry to be kept.
        if (correcting_ && draft().puzzle() == correcting_) {
            startAfresh();
        }
        emit left();
    });
    panel()->setLayout(makeColumn({makeRow({{title_, 1}, leave}),
                                   chooser_,
                                   turn_,
                                   tools_,
                                   pad_,
                                   allDots_,
                                   allLetters_,
                                   ovals_,
                                   tools,
                                   {&card(), 1}},
                                  kSpacing));

    title_->setPlaceholderText(Tr::tr("Title, if you like"));
    title_->setAccessibleName(Tr::tr("Title"));
    title_->setMaxLength(kLongestTitle);
    connect(title_, &QLineEdit::textEdited, this, [this](const QString& text) {
        editor_.setTitle(text.toStdString());
        this->stage().profile.edit().draft = draft();
    });
    connect(title_, &QLineEdit::returnPressed, this, [this] { board().setFocus(); });
    ovals_->setFocusPolicy(Qt::TabFocus);
    connect(ovals_, &QCheckBox::toggled, this, [this](bool on) { editor_.marks().setOvals(on); });
    connect(pad_, &NumberPad::pressed, this, [this](Digit digit) {
        editor_.meanCursor();
        editor_.type(digit);
    });
    connect(&editor_, &DraftEditor::clashed, this, &Entering::alarm);
    connect(&editor_, &DraftEditor::stateChanged, this, &Activity::changed);
    connect(&editor_, &DraftEditor::remarked, this, [this](const QString& text) { this->stage().notices.tell(text); });
    connect(&editor_, &DraftEditor::edited, this, [this] {
        this->stage().profile.edit().draft = draft();
        this->stage().notices.retire();
        judge();
    });
    connect(&stage.board, &BoardWidget::blankTyped, this, [this] {
        if (panel()->isVisible() && editor_.tool() != DraftTool::Cages) {
            editor_.type(0);
        }
    });
}

void Entering::load(const Document& document)
{
    Draft loaded = Draft::of(document.puzzle, document.entries);
    loaded.title = tidiedTitle(document.title).toStdString();
    correcting_.reset();
    editor_.replace(std::move(loaded));
}

void Entering::loadForCorrection(const Document& document)
{
    load(document);
    editor_.forgetHistory();
    correcting_ = document.puzzle;
    emit changed();
}

bool Entering::isCorrectionOf(const Puzzle& puzzle) const
{
    const Grid& before = puzzle.givens();
    const CellSet changed = differingCells(before, draft().givens) | differingCells(draft().givens, before);
    return correcting_ == puzzle && draft().board().layout() == puzzle.ruleset().layout &&
           changed.size() <= 2 * puzzle.size();
}

void Entering::startAfresh()
{
    correcting_.reset();
    editor_.replace(Draft::blank(draft().variants, draft().size));
}

void Entering::alarm(CellSet clash)
{
    // For the ears too, since the eyes are on the paper.
    QApplication::beep();
    board().animator().flash(clash);
    emit changed();
}

QCheckBox* Entering::makeAllGivenBox(const QString& text, Relations family)
{
    auto* box = new QCheckBox(text);
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::clicked, this,
            [this, family](bool on) { editor_.edit([&](Draft& next) { next.setAllGiven(family, on); }); });
    return box;
}

void Entering::chooseBoard()
{
    const Draft next = draft().changedTo(chooser_->variants(), chooser_->boardSize());
    if (next.size == draft().size && next.variants == draft().variants) {
        return;
    }
    if (!draft().losesTo(next)) {
        editor_.replace(next);
        return;
    }
    emit changed();
    ask(*panel(), Tr::tr("Change the board?"), Tr::tr("Some of what you have entered has no place on the new one."),
        Tr::tr("Change it"), [this, next] { editor_.replace(next); });
}

void Entering::judge()
{
    diagnosis_.reset();
    waitingForVerdict_.reset();
    solutionOnShow_ = -1;
    isMeantAsDone_ = false;
    judging_.cancel();
    if (const std::optional<Puzzle> puzzle = draft().puzzle()) {
        judging_.start([puzzle = *puzzle](const Cancel& cancel) { return diagnose(puzzle, cancel); },
                       [this](Diagnosis diagnosis) {
                           diagnosis_ = std::move(diagnosis);
                           rateIfSound();
                           emit changed();
                           if (const std::optional<Command> command = std::exchange(waitingForVerdict_, std::nullopt)) {
                               useSoundPuzzle(*command);
                           }
                       });
    }
    emit changed();
}

void Entering::rateIfSound()
{
    if (diagnosis_->rated && !rating_.isCurrent()) {
        rating_.request(
            [rated = *diagnosis_->rated](const Draft&, const Cancel& cancel) {
                return engine::rate(rated.puzzle, oracleOf(rated.solution), cancel);
            },
            [this] { emit changed(); });
    }
}

void Entering::useSoundPuzzle(Command command)
{
    if (judging_.isRunning()) {
        waitingForVerdict_ = command;
    } else if (!diagnosis_) {
        stage().notices.tell(Tr::tr("The regions are not finished yet."));
    } else if (diagnosis_->solvability != Solvability::One) {
        stage().notices.tell(prose({describe(diagnosis_->solvability), Tr::tr("It needs exactly one.")}));
        isMeantAsDone_ = true;
        emit changed();
    } else if (command == Command::Solve) {
        emit solveWanted(*diagnosis_->rated, draft().written);
    } else {
        emit playWanted(*diagnosis_->rated, draft().written);
    }
}

void Entering::shiftRow(int direction)
{
    bool moved = false;
    editor_.edit([&](Draft& next) { moved = next.shiftRow(board().cursorCell(), direction); });
    if (!moved) {
        stage().notices.tell(Tr::tr("There is no room to shift these digits: one would be lost."));
    }
}

void Entering::updatePanel()
{
    const DraftTool tool = editor_.tool();
    if (const QString title = QString::fromStdString(draft().title); title != title_->text()) {
        title_->setText(title);
    }
    chooser_->setBoard(draft().variants, draft().size);
    turn_->setVisible(draft().size == kBoardSizes[1] && !editor_.offers(DraftTool::Regions));
    for (int index = 0; index < std::ssize(kTools); ++index) {
        tools_->button(index).setVisible(editor_.offers(kTools[index]));
    }
    tools_->setCurrent(indexIn(kTools, tool));
    for (const auto& [box, family] : {std::pair(allDots_, kDots), std::pair(allLetters_, kLetters)}) {
        box->setVisible(tool == DraftTool::Edges && relationsOf(draft().variants).intersects(family));
        box->setChecked(draft().areAllGiven(family));
    }
    ovals_->setVisible(tool == DraftTool::Arrows);
    board().setDrawsLines(isForLines(tool));
    pad_->setVisible(!isForMarks(tool));
    PadState pad{.keys = tool == DraftTool::Cages ? kClassicSize : draft().size,
                 .oneRow = true,
                 .hasZero = tool != DraftTool::Regions,
                 .zeroIsBlank = tool != DraftTool::Cages};
    if (tool == DraftTool::Regions) {
        auto& remaining = pad.remaining.emplace();
        for (const int region : draft().board().allDigits()) {
            remaining[region] = draft().size - draft().regionCells(region).size();
        }
    }
    pad_->setState(pad);
    card().present(currentCard());
}

CardContent Entering::currentCard()
{
    const Rating* rating = rating_.get();
    CardContent content{
        .explanation =
            reportOn(draft(), diagnosis_, rating != nullptr ? std::optional(*rating) : std::nullopt, isMeantAsDone_),
        .busy = judging_.isRunning()};
    const bool sound = diagnosis_ && diagnosis_->solvability == Solvability::One;
    const bool isFaulty =
        diagnosis_ && !draft().isBlank() &&
        (diagnosis_->solvability == Solvability::None ||
         (diagnosis_->solvability == Solvability::Several && (isMeantAsDone_ || !isUnfinished(*diagnosis_))));
    if (correcting_ && draft().puzzle() == correcting_) {
        content.explanation.paragraphs = QStringList{Tr::tr(
            "Select the given that is wrong, and type the right one. Your own digits, notes and time are kept.")};
    } else if ((!sound || editor_.tool() == DraftTool::Written) && (!isFaulty || isForMarks(editor_.tool()))) {
        content.explanation.paragraphs << instructionsFor(editor_.tool(), draft());
    }
    content.buttons = {{correcting_ ? Tr::tr("Play on") : Tr::tr("Start"), handlerFor(Command::StartEntered), sound},
                       {Tr::tr("Solve"), handlerFor(Command::Solve)}};
    if (diagnosis_ && diagnosis_->solvability == Solvability::Several && (isFaulty || diagnosis_->countedAll)) {
        const auto count = static_cast<int>(diagnosis_->solutions.size());
        //: Its number, and how many there are.
        content.lead = solutionOnShow_ < 0 ? QString() : fill(Tr::tr("Solution %1 of %2"), solutionOnShow_ + 1, count);
        content.buttons.back() = {solutionOnShow_ < 0 ? Tr::tr("Show solutions") : Tr::tr("Next solution"),
                                  [this, count] {
                                      solutionOnShow_ = solutionOnShow_ + 1 < count ? solutionOnShow_ + 1 : -1;
                                      emit changed();
                                  }};
    }
    if (const std::optional<Cell> ahead = editor_.cellAhead()) {
        content.explanation = adviceOnClash(draft(), *ahead, editor_.isCorrecting(), content.explanation.title);
        content.busy = false;
    }
    return content;
}

BoardScene Entering::scene() const
{
    BoardScene scene{editor_.sketch(), draft().written};
    showSelection(scene);
    if (isForLines(editor_.tool())) {
        scene.selection = {board().cursorCell()};
    }
    scene.shadesHouses = false;
    scene.focusDigit = 0;
    scene.clashes = clashingCells(scene.puzzle, draft().givens);
    scene.highlights = card().highlights();
    if (const std::optional<Cell> ahead = editor_.cellAhead()) {
        scene.highlights.targetCells = {*ahead};
    }
    if (!draft().puzzle() || editor_.tool() == DraftTool::Regions) {
        scene.draftRegions = draft().regions;
    }
    if (diagnosis_ && solutionOnShow_ >= 0) {
        const std::vector<Grid>& solutions = diagnosis_->solutions;
        scene.entries = solutions[solutionOnShow_];
        scene.highlights.area =
            differingCells(scene.entries, solutions[solutionOnShow_ == 0 ? 1 : solutionOnShow_ - 1]);
    }
    return scene;
}

StatusText Entering::status() const
{
    StatusText status{fill("%1 · %2", Tr::tr("Enter your own"), boardName(draft().variants, draft().size)),
                      Tr::tr("%n given(s)", nullptr, draft().givens.filledCells().size())};
    status.rules = statementOf(draft().variants, draft().size);
    if (draft().variants.has(Variant::Killer)) {
        const int total = draft().board().houses(HouseKind::Region).size() * draft().board().houseSum();
        //: Two totals.
        status.remark = fill(Tr::tr("Sum of the cages: %1 of %2"), totalOf(draft().cages), total);
        status.alarmed = totalOf(draft().cages) > total || cageSurplus(draft().sketch()) != 0;
    }
    if (editor_.cellAhead() && clashingCells(draft().sketch(), draft().givens).any()) {
        status.remark = Tr::tr("A digit clashes");
        status.alarmed = true;
    }
    return status;
}

std::optional<Document> Entering::document() const
{
    const std::optional<Puzzle> puzzle = draft().puzzle();
    return puzzle ? std::optional(Document{*puzzle, draft().written, {}, {}, QString::fromStdString(draft().title)})
                  : std::nullopt;
}

Handler Entering::handlerFor(Command command)
{
    switch (command) {
    case Command::Undo:
    case Command::Redo: {
        const int direction = command == Command::Undo ? -1 : 1;
        return onlyIf(editor_.canTravel(direction), [this, direction] { editor_.travel(direction); });
    }
    case Command::Erase:
        return [this] { editor_.erase(); };
    case Command::EraseBackwards:
        return [this] { editor_.eraseBackwards(); };
    case Command::SkipCell:
        return [this] { editor_.skipCell(); };
    case Command::NextRow:
        return [this] { editor_.nextLine(); };
    case Command::ShiftLeft:
    case Command::ShiftRight:
        return onlyIf(editor_.tool() == DraftTool::Givens,
                      [this, command] { shiftRow(command == Command::ShiftLeft ? -1 : 1); });
    case Command::ClearBoard:
        return onlyIf(!draft().isBlank(), [this] { startAfresh(); });
    case Command::StartEntered:
    case Command::Solve:
        return [this, command] { useSoundPuzzle(command); };
    case Command::Dismiss:
        return [this] { board().select(board().cursorCell()); };
    default:
        return {};
    }
}

void Entering::setShown(bool shown)
{
    if (const Kind& kind = settings().lastKind; shown && draft().isBlank()) {
        editor_.replace(draft().changedTo(kind.variants, kind.size));
    }
    if (shown) {
        judge();
    } else {
        // The game may go on meanwhile, and the digits here would then be out of date.
        correcting_.reset();
        judging_.cancel();
        rating_.reset();
        board().setDrawsLines(false);
    }
}

} // namespace nonet
