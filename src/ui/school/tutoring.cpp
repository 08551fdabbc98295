#include "ui/school/tutoring.h"

#include "core/explain/names.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"

namespace nonet {
namespace {

Candidate nextOf(const Task& task, const std::vector<Candidate>& done)
{
    return *std::ranges::find_if(task.candidates, [&](Candidate each) { return std::ranges::count(done, each) == 0; });
}

} // namespace

Tutoring::Tutoring(const Stage& stage)
    : Activity(stage), header_(new LessonHeader([this] { emit left(); })),
      modes_(new Segments({Tr::tr("Pen"), Tr::tr("Corner")},
                          [this](int mode) { press(mode == 0 ? Task::Control::Pen : Task::Control::Corner); })),
      fill_(makeButton(Tr::tr("Auto-fill"), [this] { press(Task::Control::Fill); })),
      filterBar_(new FilterBar(stage.filters, stage.commands))
{
    fill_->setIcon(iconOf(Symbol::Notes));
    panel()->setLayout(makeColumn({header_, modes_, pad_, fill_, filterBar_, {&card(), 1}}, kSpacing + 2));
    connect(pad_, &NumberPad::pressed, this, [this](Digit digit) { typeDigit({digit}); });
    connect(pad_, &NumberPad::rightPressed, this, [this](Digit digit) { typeDigit({digit}); });
    connect(&stage.filters, &Filters::changed, this, &Tutoring::followFilters);
}

void Tutoring::wait(const Frame& frame)
{
    frame_ = frame;
    script_.reset();
    reaction_.clear();
    emit changed();
}

void Tutoring::begin(const Frame& frame, Script script, CardContent ending)
{
    script_.reset();
    stage().filters.clear();
    board().select(0);
    frame_ = frame;
    script_ = std::move(script);
    ending_ = std::move(ending);
    index_ = 0;
    reaction_.clear();
    corrects_ = writesNotes_ = false;
    clicked_ = {};
    typed_.clear();
    emit changed();
    prepareTurn();
    board().animator().fadeIn(shown().position.geometry());
}

void Tutoring::prepareTurn()
{
    clicked_ = {};
    typed_.clear();
    showsAnswer_ = false;
    if (asks(Task::Type::Enter) || asks(Task::Type::Write) || asks(Task::Type::Remove)) {
        writesNotes_ = !asks(Task::Type::Enter);
    }
    if (asks(Task::Type::Enter) || asks(Task::Type::Write)) {
        board().select(turn()->task.cells.first());
    }
    if (asks(Task::Type::Press) || (turn() == nullptr && script_->end.drawing.cells().any())) {
        stage().filters.clear();
    }
    emit changed();
    if (turn() == nullptr) {
        emit ended();
    }
}

void Tutoring::advance()
{
    reaction_ = turn()->reply.isEmpty() && !isAPause() ? Tr::tr("Right!") : turn()->reply;
    corrects_ = false;
    ++index_;
    prepareTurn();
}

void Tutoring::object(const Objection& objection)
{
    reaction_ = objection.text;
    corrects_ = true;
    board().animator().flash(objection.cells);
    emit changed();
}

void Tutoring::click(const BoardClick& click)
{
    if (click.type == BoardClick::Type::Press && asks(Task::Type::Click)) {
        clickCell(click.cell);
    } else if (click.type == BoardClick::Type::Press && asks(Task::Type::Name)) {
        typeDigit({turn()->position.digits()[click.cell]});
    } else if (click.type == BoardClick::Type::RightPress && (asks(Task::Type::Remove) || asks(Task::Type::Write))) {
        typeDigit({click.note});
    }
}

void Tutoring::clickCell(Cell cell)
{
    if (const Objection objection = objectionTo(*turn(), cell); !objection.text.isEmpty()) {
        return object(objection);
    }
    clicked_.insert(cell);
    if (clicked_.size() >= turn()->task.needed) {
        return advance();
    }
    reaction_ = Tr::tr("Right!");
    corrects_ = false;
    emit changed();
}

void Tutoring::typeDigit(DigitKey key)
{
    if (turn() == nullptr || key.digit == 0 || key.digit > turn()->position.geometry().size()) {
        return;
    }
    const Task& task = turn()->task;
    if (task.type == Task::Type::Choose) {
        const int option = indexIn(task.options, asText(key.digit), &Task::Option::text);
        return option < std::ssize(task.options) ? choose(option) : object({Tr::tr("Click one of the answers below.")});
    }
    if (task.type == Task::Type::Click || task.type == Task::Type::Press) {
        const bool wantsTheFilter = task.type == Task::Type::Press && task.control == Task::Control::DigitFilter;
        return object({wantsTheFilter ? Tr::tr("That key writes a digit. The filter is the row of small keys.")
                                      : Tr::tr("No digit yet: this step asks for a click.")});
    }
    const Candidate typed{board().cursorCell(), key.digit};
    if (const Objection objection = objectionTo(*turn(), typed); !objection.text.isEmpty()) {
        return object(objection);
    }
    if (std::ranges::count(typed_, typed) == 0) {
        typed_.push_back(typed);
    }
    if (std::ssize(typed_) < task.needed) {
        reaction_ = Tr::tr("Right!");
        corrects_ = false;
        emit changed();
        return;
    }
    const bool leavesSome = task.candidates.size() > typed_.size();
    advance();
    if (leavesSome) {
        reaction_ = prose({Tr::tr("I have removed the others for you."), reaction_});
        emit changed();
    }
}

void Tutoring::choose(std::size_t option)
{
    if (asks(Task::Type::Choose) && option < turn()->task.options.size()) {
        const QString objection = turn()->task.options[option].objection;
        objection.isEmpty() ? advance() : object({objection});
    }
}

void Tutoring::press(Task::Control control)
{
    if (asks(Task::Type::Press) && turn()->task.control == control) {
        writesNotes_ = control == Task::Control::Corner;
        advance();
    }
    emit changed();
}

void Tutoring::followFilters()
{
    const Filters& filters = stage().filters;
    if (!asks(Task::Type::Press) || !panel()->isVisible() || !filters.isOn()) {
        return;
    }
    const Task& task = turn()->task;
    if (task.control == Task::Control::PairFilter ? filters.showsPairs()
                                                  : filters.digit() != 0 && task.digits.contains(filters.digit())) {
        advance();
    } else {
        object({Tr::tr("That is another filter.")});
    }
}

void Tutoring::showAnswer()
{
    const Task& task = turn()->task;
    showsAnswer_ = true;
    corrects_ = false;
    if (task.type == Task::Type::Click) {
        reaction_ = Tr::tr("Click where the stripes are.");
        board().select((task.cells - clicked_).first());
    } else if (task.type == Task::Type::Remove) {
        reaction_ =
            fill(/*: Digit %1, cell %2. */ Tr::tr("Select %2, and type %1."), digitName(nextOf(task, typed_).digit),
                 cellName(turn()->position.geometry(), nextOf(task, typed_).cell));
    } else {
        reaction_ = fill(/*: Digit %1. */ Tr::tr("Type %1."),
                         digitName(task.type == Task::Type::Name ? task.digits.first() : nextOf(task, typed_).digit));
        if (task.type != Task::Type::Name) {
            board().select(nextOf(task, typed_).cell);
        }
    }
    emit changed();
}

QString Tutoring::prompt() const
{
    const int done = asks(Task::Type::Click) ? clicked_.size() : static_cast<int>(typed_.size());
    return done > 0 ? Tr::tr("%n more.", nullptr, turn()->task.needed - done) : QString();
}

CardContent Tutoring::currentCard()
{
    if (!script_) {
        CardContent waiting = plainCard({}, {Tr::tr("Making a position…")});
        waiting.busy = true;
        return waiting;
    }
    CardContent content = turn() != nullptr ? plainCard({}, turn()->paragraphs) : ending_;
    content.lead = reaction_.isEmpty() ? content.lead : reaction_;
    content.leadIsCorrection = corrects_;
    if (turn() == nullptr) {
        return content;
    }
    content.prompt = prompt();
    const std::vector<Task::Option>& options = turn()->task.options;
    for (std::size_t option = 0; option < options.size(); ++option) {
        content.buttons.push_back({options[option].text, [this, option] { choose(option); }, isAPause()});
    }
    if (const Handler show = handlerFor(Command::Hint)) {
        content.buttons = {{Tr::tr("Show me"), show}};
    }
    return content;
}

void Tutoring::updatePanel()
{
    const int size = script_ ? shown().position.geometry().size() : kClassicSize;
    header_->present(frame_.title, /*: Leaves a lesson. */ Tr::tr("Leave"),
                     frame_.stepsBefore + static_cast<int>(script_ ? index_ : 0), frame_.steps);
    modes_->setVisible(frame_.hasNotes);
    modes_->setCurrent(writesNotes_ ? 1 : 0);
    stage().commands.action(Command::PenMode).setChecked(!writesNotes_);
    stage().commands.action(Command::CornerMode).setChecked(writesNotes_);
    pad_->setState({.keys = size, .oneRow = true, .mode = writesNotes_ ? InputMode::Corner : InputMode::Pen});
    pad_->setEnabled(turn() != nullptr);
    fill_->setVisible(asks(Task::Type::Press) && turn()->task.control == Task::Control::Fill);
    filterBar_->setVisible(offersFilters());
    filterBar_->refresh(size);
    card().present(currentCard());
}

BoardScene Tutoring::scene() const
{
    if (!script_) {
        return {};
    }
    const Turn& now = shown();
    BoardScene scene{.puzzle = now.position.puzzle(),
                     .entries = now.position.digits(),
                     .corner = now.notes,
                     .tentative = now.tentative,
                     .highlights = now.drawing,
                     .leadsTheView = true};
    for (const auto [cell, digit] : typed_) {
        asks(Task::Type::Remove) ? scene.corner[cell].erase(digit) : scene.corner[cell].insert(digit);
    }
    // After the last turn, the board is there for trying out how to look.
    if (turn() == nullptr && stage().filters.isOn()) {
        scene.highlights = {};
    }
    scene.highlights.blockers |= clicked_ - now.position.openCells();
    scene.highlights.targetCells |= clicked_ & now.position.openCells();
    scene.highlights.hatched |= showsAnswer_ && asks(Task::Type::Click) ? now.task.cells - clicked_ : CellSet();
    // Where no cell is wanted, the cursor would be taken for the frame that the text speaks of.
    if (!asks(Task::Type::Choose) && !asks(Task::Type::Name) && !asks(Task::Type::Press)) {
        showSelection(scene);
    }
    // The lesson's own shading is the only one that means something.
    scene.shadesHouses = false;
    scene.focusDigit = turn() == nullptr && scene.highlights.cells().empty() ? scene.focusDigit : 0;
    if (offersFilters()) {
        stage().filters.applyTo(scene, now.position);
    }
    return scene;
}

StatusText Tutoring::status() const
{
    return {fill("%1 · %2", Tr::tr("Lesson"), frame_.title),
            script_ && shown().supposes ? Tr::tr("Only supposing") : QString()};
}

std::optional<Document> Tutoring::document() const
{
    return script_ ? std::optional(documentOf(shown().position)) : std::nullopt;
}

Handler Tutoring::handlerFor(Command command)
{
    switch (command) {
    case Command::Hint:
        return onlyIf(turn() != nullptr && !asks(Task::Type::Choose) && !asks(Task::Type::Press),
                      [this] { showAnswer(); });
    case Command::Apply:
        // Enter stands in for the click, and for the main button at the end.
        if (script_ && turn() == nullptr) {
            return ending_.buttons.front().run;
        }
        if (isAPause()) {
            return [this] { advance(); };
        }
        return onlyIf(asks(Task::Type::Click), [this] { clickCell(board().cursorCell()); });
    case Command::PenMode:
        return [this] { press(Task::Control::Pen); };
    case Command::CornerMode:
        return [this] { press(Task::Control::Corner); };
    case Command::FillNotes:
        return onlyIf(!fill_->isHidden(), [this] { press(Task::Control::Fill); });
    case Command::Dismiss:
        return [this] { stage().filters.isOn() ? stage().filters.clear() : emit left(); };
    default:
        return {};
    }
}

} // namespace nonet
