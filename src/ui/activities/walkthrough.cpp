#include "ui/activities/walkthrough.h"

#include "core/explain/names.h"
#include "core/formats/parts.h"
#include "core/logic/path.h"
#include "core/text/phrases.h"

namespace nonet {

Walkthrough::Walkthrough(const Stage& stage)
    : Activity(stage), list_(new LevelList(Tr::tr("Steps"))), back_(makeButton({}, [this] { emit left(); }))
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
    connect(list_, &QTreeWidget::currentItemChanged, this, &Activity::changed);
    connect(&stage.board, &BoardWidget::stepped, this, [this](int direction) {
        if (const Handler go = panel()->isVisible() ? goingTo(list_->currentRow() + direction) : Handler()) {
            go();
        }
    });
}

void Walkthrough::solve(const Progress& progress, const Grid& solution, const QString& title, const QString& wayBack)
{
    const Position start = progress.position(settings().uniqueness());
    working_.start([start, solution](const Cancel& cancel) { return solvingPath(start, oracleOf(solution), cancel); },
                   [this, start](const std::vector<Step>& steps) { showPath(start, steps); });
    begin(start, title, wayBack);
}

void Walkthrough::review(const Game& game, const QString& title)
{
    working_.start([game, uniqueness = settings().uniqueness()](
                       const Cancel& cancel) { return reviewOf(game, uniqueness, cancel); },
                   [this](const Review& found) { showReview(found); });
    begin(Position(game.puzzle(), game.digits(), Uniqueness::Unknown), title, Tr::tr("Back to game"));
}

void Walkthrough::begin(const Position& position, const QString& title, const QString& wayBack)
{
    title_ = title;
    back_->setText(wayBack);
    setMoments({{Tr::tr("Start"), {}, position, {.title = Tr::tr("Working it out…")}}});
}

void Walkthrough::showPath(Position position, const std::vector<Step>& steps)
{
    const QString count = Tr::tr("From here it takes %n step(s). The small digits are the candidates of each cell.",
                                 nullptr, static_cast<int>(steps.size()));
    std::vector<Moment> moments{{Tr::tr("Start"), {}, position, {Tr::tr("Start"), {count}}}};
    for (const Step& step : steps) {
        moments.push_back({fill("%1  %2", std::ssize(moments), techniqueName(step.technique, position.geometry())),
                           summaryOf(position.geometry(), step),
                           position,
                           {},
                           Hint{position, step}});
        position.apply(step);
    }
    moments.push_back({Tr::tr("Solution"), {}, position, {Tr::tr("Solution"), {Tr::tr("Every cell is filled.")}}});
    setMoments(std::move(moments));
}

void Walkthrough::showReview(const Review& review)
{
    std::vector<Moment> moments;
    if (review.stall) {
        const Hint& move = review.stall->easiestMove;
        const QString time = clockText(review.stall->milliseconds);
        moments.push_back({Tr::tr("Your longest think"),
                           time,
                           move.position,
                           {},
                           move,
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
    if (moments.empty()) {
        moments.push_back(
            {Tr::tr("Solution"), {}, current().position, {Tr::tr("Solution"), {Tr::tr("Every cell is filled.")}}});
    }
    setMoments(std::move(moments));
}

void Walkthrough::setMoments(std::vector<Moment> moments)
{
    {
        const QSignalBlocker quiet(list_);
        moments_ = std::move(moments);
        list_->clear();
        for (const Moment& moment : moments_) {
            const std::optional<Technique> technique = moment.technique();
            list_->addRow(moment.label, moment.remark, technique ? std::optional(levelOf(*technique)) : std::nullopt);
        }
        list_->setCurrentRow(0);
    }
    emit changed();
}

const Walkthrough::Moment& Walkthrough::current() const
{
    return moments_[std::max(0, list_->currentRow())];
}

void Walkthrough::updatePanel()
{
    const Moment& moment = current();
    CardContent content{.explanation = moment.hint ? explain(*moment.hint, Dose::Argument) : moment.explanation,
                        .lead = moment.lead,
                        .busy = working_.isRunning()};
    if (const std::optional<Technique> technique = moment.technique()) {
        content.buttons = {{Tr::tr("Learn this technique"), [this, technique] { stage().learn(*technique); }}};
    }
    card().present(std::move(content));
    for (const auto& [command, arrow] : arrows_) {
        arrow->setEnabled(static_cast<bool>(handlerFor(command)));
    }
}

BoardScene Walkthrough::scene() const
{
    BoardScene scene = sceneOf(current().position);
    scene.highlights = card().highlights();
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
        return [this] { emit left(); };
    default:
        return {};
    }
}

void Walkthrough::setShown(bool shown)
{
    if (!shown) {
        working_.cancel();
    }
}

Handler Walkthrough::goingTo(int row)
{
    return onlyIf(row >= 0 && row < std::ssize(moments_), [this, row] { list_->setCurrentRow(row); });
}

int Walkthrough::nextHardRow() const
{
    for (int row = list_->currentRow() + 1; row < std::ssize(moments_); ++row) {
        const std::optional<Technique> technique = moments_[row].technique();
        if (!technique || std::ranges::count(kSingles, *technique) == 0) {
            return row;
        }
    }
    return -1;
}

} // namespace nonet
