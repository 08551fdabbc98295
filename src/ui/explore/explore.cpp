#include "ui/explore/explore.h"

#include "core/text/phrases.h"

namespace nonet {

Explore::Explore(const Stage& stage, GameController& controller, Play& play)
    : Activity(stage), controller_(controller), play_(play), why_(this->stage(), controller),
      moves_(this->stage(), controller), chain_(this->stage(), controller), whatIf_(this->stage(), controller,
                                                                                    [this](Candidate refuted) {
                                                                                        choose(indexIn(tools_, &why_));
                                                                                        pick(refuted, false);
                                                                                    }),
      mistake_([&controller] { return controller.situation(); }),
      choice_(new Segments({/*: The tools of Explore share one narrow row. */ Tr::tr("Why not?", "short"),
                            Tr::tr("Chain"), Tr::tr("What if", "short"), Tr::tr("Moves")},
                           [this](int tool) { choose(tool); })),
      filterBar_(new FilterBar(stage.filters, stage.commands))
{
    panel()->setLayout(makeColumn({filterBar_, choice_, {&moves_.list(), 4}, {&card(), 6}}, kSpacing + 2));
    for (const ExploreTool* each : tools_) {
        connect(each, &ExploreTool::changed, this, &Activity::changed);
    }
}

void Explore::choose(int tool)
{
    if (tool != chosen_) {
        this->tool().rest();
    }
    chosen_ = tool;
    emit changed();
}

std::optional<Mistake> Explore::obstacle() const
{
    if (!tool().needsASoundBoard()) {
        return std::nullopt;
    }
    if (!mistake_.isCurrent()) {
        mistake_.set(findMistake(controller_.situation()));
    }
    return *mistake_.get();
}

void Explore::updatePanel()
{
    const bool listsMoves = &tool() == &moves_ && isUsable();
    choice_->setCurrent(chosen_);
    filterBar_->refresh(controller_.game().puzzle().size());
    moves_.list().setVisible(listsMoves);
    if (listsMoves) {
        moves_.catchUp();
    }
    if (const std::optional<Mistake> mistake = obstacle()) {
        CardContent content = plainCard(
            Tr::tr("First things first"),
            {summaryOf(*mistake),
             Tr::tr("Whatever I worked out from this board could be wrong. A hint will help you put it right.")});
        content.buttons = {{Tr::tr("Hint"), handlerFor(Command::Hint), true}};
        card().present(std::move(content));
    } else {
        card().present(isUsable() ? tool().card() : plainCard(Tr::tr("Solved!"), {Tr::tr("Every cell is filled.")}));
    }
}

BoardScene Explore::scene() const
{
    const Position position = tool().position();
    const BoardScene own = sceneOf(controller_.game());
    BoardScene scene = sceneOf(position);
    scene.colours = own.colours;
    scene.noteColours = own.noteColours;
    scene.clashes = own.clashes;
    showSelection(scene);
    scene.shadesHouses = false;
    scene.highlights = card().highlights();
    // A chain that is being drawn must not move under the pointer.
    const bool isArgument = scene.highlights.cells().any() && &tool() != &chain_;
    scene.leadsTheView = isArgument;
    tool().decorate(scene);
    if (isArgument) {
        scene.focusDigit = 0;
    } else {
        stage().filters.applyTo(scene, position);
    }
    return scene;
}

Handler Explore::handlerFor(Command command)
{
    if (Handler own = isUsable() ? tool().handlerFor(command) : Handler()) {
        return own;
    }
    switch (command) {
    case Command::NextMode:
        return [this] { choose((chosen_ + 1) % static_cast<int>(tools_.size())); };
    case Command::Dismiss:
        return [this] { stage().filters.isOn() ? stage().filters.clear() : emit left(std::nullopt); };
    case Command::Explore:
        return [this] { emit left(std::nullopt); };
    case Command::Hint:
    case Command::CellHint:
    case Command::Pause:
    case Command::Trainer:
        return onlyIf(static_cast<bool>(play_.handlerFor(command)), [this, command] { emit left(command); });
    case Command::PlaceSingles:
        return onlyIf(&tool() != &whatIf_, [this, command] { emit left(command); });
    case Command::Undo:
    case Command::Redo:
        // With the other tools, one press too many would take a real move along.
        return &tool() == &why_ || &tool() == &moves_ ? play_.handlerFor(command) : Handler();
    case Command::Check:
        return play_.handlerFor(command);
    default:
        return {};
    }
}

void Explore::setShown(bool shown)
{
    if (!shown) {
        tool().rest();
    }
    controller_.setShown(shown);
}

void Explore::pick(Candidate candidate, bool joins)
{
    if (isUsable() && candidate.digit <= controller_.game().puzzle().size()) {
        tool().pick(candidate, joins);
    }
}

void Explore::typeDigit(DigitKey key)
{
    if (key.digit != 0) {
        pick({board().cursorCell(), key.digit}, key.note.has_value());
    } else if (const Handler erase = handlerFor(Command::Erase)) {
        erase();
    }
}

void Explore::click(const BoardClick& click)
{
    if (click.type == BoardClick::Type::Press && !click.isDouble) {
        board().select(click.cell);
        pick({click.cell, click.note}, !click.plain);
    }
}

} // namespace nonet
