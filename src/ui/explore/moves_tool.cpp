#include "ui/explore/moves_tool.h"

#include "core/explain/answers.h"
#include "core/explain/names.h"

namespace nonet {

MovesTool::MovesTool(const Stage& stage, GameController& controller)
    : ExploreTool(stage, controller), list_(new LevelList(Tr::tr("Moves from here"))), rung_(situation())
{
    list_->setRootIsDecorated(true);
    // A click leaves the keys with the board, where Enter applies.
    list_->setFocusPolicy(Qt::TabFocus);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, &MovesTool::open);
}

void MovesTool::catchUp()
{
    if (!rung_.isCurrent()) {
        const QSignalBlocker quiet(list_);
        list_->clear();
        openings_.clear();
        hasCountedHint_ = false;
        searchRung(1);
    }
}

void MovesTool::searchRung(int rung)
{
    rung_.request(
        [rung](const Situation& situation, const Cancel& cancel) {
            return openingsOnRung(readNotes(situation).position, rung, situation.solution, cancel);
        },
        [this, rung] {
            addRows(*rung_.get());
            if (rung < kRungCount) {
                searchRung(rung + 1);
            }
            controller().noteAid();
            emit changed();
        });
}

void MovesTool::addRows(const std::vector<Opening>& found)
{
    const Position now = position();
    QTreeWidgetItem* group = nullptr;
    for (std::size_t index = 0; index < found.size(); ++index) {
        const Opening& opening = found[index];
        const Technique technique = opening.step.technique;
        if (index == 0 || found[index - 1].step.technique != technique) {
            const auto count =
                std::ranges::count(found, technique, [](const Opening& each) { return each.step.technique; });
            const QString name = fill("%1 (%2)", techniqueName(technique, now.geometry()), count);
            group = count > 1 ? list_->addRow(name, gainOf(opening), levelOf(technique)) : nullptr;
        }
        LevelList::setIndex(*list_->addRow(nameOf(now, opening), gainOf(opening), levelOf(technique), group),
                            static_cast<int>(openings_.size()));
        openings_.push_back(opening);
    }
}

void MovesTool::open()
{
    for (QTreeWidgetItem* row : list_->selectedItems()) {
        row->setExpanded(true);
    }
    if (opened() != nullptr && !std::exchange(hasCountedHint_, true)) {
        controller().countHint(std::nullopt);
    }
    emit changed();
}

const Opening* MovesTool::opened() const
{

    const std::optional<int> index = list_->chosenIndex();
    return index && rung_.isCurrent() ? &openings_[*index] : nullptr;
}

std::optional<Technique> MovesTool::techniqueOnShow() const
{
    const Opening* opening = opened();
    return opening != nullptr ? std::optional(opening->step.technique) : std::nullopt;
}

CardContent MovesTool::card()
{
    const Opening* opening = opened();
    if (opening == nullptr) {
        CardContent content =
            plainCard(Tr::tr("%n move(s) from here", nullptr, static_cast<int>(openings_.size())),
                      {Tr::tr("The easiest come first. Look for one yourself, or open it to see it on the board.")});
        content.busy = rung_.isPending();
        return content;
    }
    const NoteReading reading = readNotes(controller().situation());
    return {.explanation = explain(hintsAlong(reading, {opening->step}).front(), Dose::Argument),
            .buttons = {applyButton(), stage().learnButton(opening->step.technique)},
            .close = handlerFor(Command::Dismiss)};
}

Handler MovesTool::handlerFor(Command command)
{
    const Opening* opening = opened();
    if (opening != nullptr && command == Command::Apply) {
        return [this, step = opening->step] { apply({step}); };
    }
    return onlyIf(opening != nullptr && command == Command::Dismiss, [this] { list_->clearSelection(); });
}

} // namespace nonet
