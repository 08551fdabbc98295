#include "ui/activities/walkthrough.h"

#include "core/explain/names.h"
#include "core/formats/document.h"
#include "core/logic/ladder.h"
#include "core/text/phrases.h"

namespace nonet {

Walkthrough::Walkthrough(const Stage& stage)
    : Activity(stage), moments_([this] { return source_(); }),
      flashback_([this] { return source_(); }, [this] { emit changed(); }), list_(new LevelList(Tr::tr("Steps"))),
      back_(makeButton({}, [this] { emit left(); }))
{
    QBoxLayout* buttons = makeRow({});
    for (const auto& [command, symbol] :
         {std::pair(Command::PreviousStep, Symbol::Previous), std::pair(Command::NextStep, Symbol::Next),
          std::pair(Command::NextHardStep, Symbol::Skip)}) {
        QAction* action = &stage.commands.action(command);
        QToolButton* arrow = makeIconButton(
            symbol, stage.commands.toolTip(command), [action] { action->trigger(); }, "");
        arrow->setMinimumSize(back_->sizeHint().height() * 5 / 4, back_->sizeHint().height());
        buttons->addWidget(arrows_[command] = arrow);
    }
    buttons->addStretch();
    buttons->addWidget(back_);
    panel()->setLayout(makeColumn({buttons, {list_, 4}, {&card(), 5}}, kSpacing + 2));
    connect(list_, &QTreeWidget::currentItemChanged, this, [this] {
        flashback_.end();
        emit changed();
    });
    connect(&stage.board, &BoardWidget::stepped, this, [this](int direction) {
        if (const Handler go = panel()->isVisible() ? goingTo(list_->currentRow() + direction) : Handler()) {
            go();
        }
    });
}

void Walkthrough::solve(Source source, const QString& title, const QString& wayBack)
{
    begin(std::move(source), momentsOfPath, title, wayBack);
}

void Walkthrough::review(Source source, const Game& game, const QString& title)
{
    const auto work = [game](const Situation& situation, const Cancel& cancel) {
        Game reviewed = game;
        reviewed.setHabits({.corner = situation.progress.cornerNotes});
        return momentsOfReview(reviewOf(reviewed, situation.uniqueness, cancel),
                               {game.puzzle(), situation.solution, Uniqueness::Unknown});
    };
    begin(std::move(source), work, title, Tr::tr("Back to game"));
}

void Walkthrough::begin(Source source, Work work, const QString& title, const QString& wayBack)
{
    moments_.reset();
    source_ = std::move(source);
    work_ = std::move(work);
    title_ = title;
    back_->setText(wayBack);
    catchUp();
}

void Walkthrough::catchUp()
{
    if (moments_.isCurrent()) {
        return;
    }
    waiting_ = {{Tr::tr("Start"), {}, readNotes(source_()).position, {.title = Tr::tr("Working it out…")}}};
    moments_.request(work_, [this] {
        listMoments();
        emit changed();
    });
    listMoments();
}

Walkthrough::Moments Walkthrough::momentsOfPath(const Situation& situation, const Cancel& cancel)
{
    const NoteReading reading = readNotes(situation);
    const std::vector<Hint> steps = hintsToTheEnd(reading, situation.solution, cancel);
    const Geometry& geometry = reading.position.geometry();
    Explanation start{Tr::tr("Start"),
                      {Tr::tr("From here it takes %n step(s). The small digits are the candidates of each cell.",
                              nullptr, static_cast<int>(steps.size()))}};
    if (!reading.grounds.all().empty()) {
        start.paragraphs << Tr::tr("What you have already ruled out is left out.");
    }
    Moments moments{{Tr::tr("Start"), {}, reading.position, start}};
    for (const Hint& hint : steps) {
        moments.push_back({fill("%1  %2", std::ssize(moments), techniqueName(hint.step()->technique, geometry)),
                           summaryOf(geometry, *hint.step()),
                           hint.position,
                           {},
                           hint});
    }
    moments.push_back(solutionMoment({situation.progress.puzzle, situation.solution, Uniqueness::Unknown}));
    return moments;
}

Walkthrough::Moment Walkthrough::solutionMoment(const Position& solved)
{
    return {Tr::tr("Solution"), {}, solved, {Tr::tr("Solution"), {Tr::tr("Every cell is filled.")}}};
}

Walkthrough::Moments Walkthrough::momentsOfReview(const Review& review, const Position& solved)
{
    Moments moments;
    if (review.stall) {
        const Hint& move = review.stall->easiestMove;
        const QString time = clockText(review.stall->milliseconds);
        moments.push_back({Tr::tr("Your longest think"),
                           time,
                           move.position,
                           {},
                           move,
                           //: Time such as 4:05 as %1.
                           fill(Tr::tr("You spent %1 here. This was the easiest way on:"), time)});
    }
    for (const Review::Need& need : review.needs) {
        const Position& position = need.firstUse.position;
        moments.push_back({techniqueName(need.firstUse.step()->technique, position.geometry()),
                           fill("%1×", need.count),
                           position,
                           {},
                           need.firstUse,
                           Tr::tr("The puzzle first needed it here:")});
    }
    return moments.empty() ? Moments{solutionMoment(solved)} : moments;
}

void Walkthrough::listMoments()
{
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const Moment& moment : moments()) {
        const std::optional<Technique> technique = moment.technique();
        list_->addRow(moment.label, moment.remark, technique ? std::optional(levelOf(*technique)) : std::nullopt);
    }
    list_->setCurrentRow(0);
}

const Walkthrough::Moment& Walkthrough::current() const
{
    const Moments& all = moments();
    return all[std::clamp(list_->currentRow(), 0, static_cast<int>(all.size()) - 1)];
}

std::vector<Chip> Walkthrough::chipsFor(const Hint& hint)
{
    std::vector<Chip> chips = flashback_.chipsFor(hint);
    for (const Ground& ground : hint.grounds.earlierSteps()) {
        if (ground.type == Ground::Type::Step) {
            //: A button that goes to the step with this number.
            chips.push_back({fill(Tr::tr("Step %1"), ground.step), goingTo(ground.step), false,
                             techniqueName(ground.technique, hint.position.geometry())});
        }
    }
    return chips;
}

void Walkthrough::updatePanel()
{
    catchUp();
    const Moment& moment = current();
    CardContent content{.explanation = moment.hint ? explain(*moment.hint, Dose::Argument) : moment.explanation,
                        .lead = moment.lead,
                        .chips = moment.hint ? chipsFor(*moment.hint) : std::vector<Chip>(),
                        .busy = moments_.isPending()};
    if (const std::optional<Technique> technique = moment.technique()) {
        content.buttons = {{Tr::tr("Learn this technique"), [this, technique] { stage().learn(*technique); }}};
    }
    card().present(flashback_.hint() != nullptr ? flashback_.card() : std::move(content));
    for (const auto& [command, arrow] : arrows_) {
        arrow->setEnabled(static_cast<bool>(handlerFor(command)));
    }
}

BoardScene Walkthrough::scene() const
{
    if (flashback_.hint() != nullptr) {
        return flashback_.scene(card().highlights());
    }
    BoardScene scene = sceneOf(current().position);
    scene.highlights = card().highlights();
    scene.leadsTheView = true;
    return scene;
}

StatusText Walkthrough::status() const
{
    return {title_, Tr::tr("Walkthrough: your game is untouched")};
}

std::optional<Document> Walkthrough::document() const
{
    return documentOf(current().position);
}

Handler Walkthrough::handlerFor(Command command)
{
    switch (command) {
    case Command::PreviousStep:
        return goingTo(list_->currentRow() - 1);
    case Command::NextStep:
        return goingTo(list_->currentRow() + 1);
    case Command::NextHardStep:
        return goingTo(nextHardRow());
    case Command::Dismiss:
        return flashback_.hint() != nullptr ? flashback_.card().close : [this] { emit left(); };
    default:
        return {};
    }
}

void Walkthrough::setShown(bool shown)
{
    if (!shown) {
        moments_.reset();
        flashback_.end();
    }
}

Handler Walkthrough::goingTo(int row)
{
    return onlyIf(row >= 0 && row < std::ssize(moments()), [this, row] { list_->setCurrentRow(row); });
}

int Walkthrough::nextHardRow() const
{
    const Moments& all = moments();
    for (int row = list_->currentRow() + 1; row < std::ssize(all); ++row) {
        const std::optional<Technique> technique = all[row].technique();
        if (!technique || !isSingle(*technique)) {
            return row;
        }
    }
    return -1;
}

} // namespace nonet
