#include "ui/activities/walkthrough.h"

#include "core/explain/names.h"
#include "core/formats/document.h"
#include "core/logic/ladder.h"
#include "core/text/phrases.h"
#include "ui/style/style.h"

namespace nonet {

Walkthrough::Walkthrough(const Stage& stage)
    : Activity(stage), ways_([this] { return source_(); }),
      flashback_([this] { return source_(); }, [this] { emit changed(); }),
      length_(new Segments(
          {Tr::tr("Short way"), Tr::tr("Every step")},
          [this](int) {
              flashback_.end();
              listMoments();
              emit changed();
          },
          "filter")),
      list_(new LevelList(Tr::tr("Steps"))), back_(makeButton({}, [this] { emit left(); }))
{
    QBoxLayout* buttons = makeRow({});
    for (const auto& [command, symbol] :
         {std::pair(Command::PreviousStep, Symbol::Previous), std::pair(Command::NextStep, Symbol::Next),
          std::pair(Command::NextHardStep, Symbol::Skip)}) {
        QToolButton* arrow = stage.commands.iconButton(command, symbol, "");
        arrow->setMinimumSize(back_->sizeHint().height() * 5 / 4, back_->sizeHint().height());
        buttons->addWidget(arrow);
    }
    buttons->addStretch();
    buttons->addWidget(back_);
    panel()->setLayout(makeColumn({buttons, length_, summary_, {list_, 3}, {&card(), 5}}, kSpacing + 2));
    connect(list_, &QTreeWidget::currentItemChanged, this, [this] {
        flashback_.end();
        emit changed();
    });
    connect(&stage.board, &BoardWidget::stepped, this, [this](int direction) {
        if (const Handler go = panel()->isVisible() ? steppingBy(direction) : Handler()) {
            go();
        }
    });
}

void Walkthrough::solve(Source source, const QString& title, const QString& wayBack, Playing playFrom)
{
    playFrom_ = std::move(playFrom);
    ways_.reset();
    source_ = std::move(source);
    title_ = title;
    back_->setText(wayBack);
    catchUp();
}

void Walkthrough::catchUp()
{
    if (ways_.isCurrent()) {
        return;
    }
    waiting_ = wayToCome(source_());
    ways_.request(waysToTheSolution, [this] {
        // Whoever has gone straight to the solution stays there.
        const bool wasAtTheEnd = list_->currentRow() > 0;
        listMoments();
        list_->setCurrentItem(wasAtTheEnd ? rows_.back() : rows_.front());
        emit changed();
    });
    listMoments();
}

void Walkthrough::listMoments()
{
    const QSignalBlocker quiet(list_);
    list_->clear();
    rows_.clear();
    QTreeWidgetItem* run = nullptr;
    for (const Moment& moment : way().moments) {
        const std::optional<Technique> technique = moment.technique();
        QTreeWidgetItem* row =
            list_->addRow(moment.label, moment.remark, technique ? std::optional(levelOf(*technique)) : std::nullopt,
                          moment.isFolded ? run : nullptr);
        if (moment.isKey) {
            LevelList::emphasise(*row);
        }

        rows_.push_back(row);
        run = moment.isFolded ? run : row;
    }
    list_->setRootIsDecorated(std::ranges::any_of(way().moments, &Moment::isFolded));
    list_->setCurrentRow(0);
}

const Way& Walkthrough::way() const
{
    const std::vector<Way>* ready = ways_.get();
    return ready != nullptr ? (*ready)[std::min<std::size_t>(length_->current(), ready->size() - 1)] : waiting_;
}

int Walkthrough::currentIndex() const
{
    return std::min(indexIn(rows_, list_->currentItem()), static_cast<int>(way().moments.size()) - 1);
}

std::vector<Chip> Walkthrough::chipsFor(const Moment& moment)
{
    if (!moment.hint) {
        const auto isInside = [](const Moment& later) { return later.isFolded; };
        if (rows_[currentIndex()]->childCount() == 0) {
            return {};
        }
        return {{Tr::tr("Show them one by one"), goingToFirst(isInside, false)}};
    }
    std::vector<Chip> chips = flashback_.chipsFor(*moment.hint);
    for (const Ground& ground : moment.hint->grounds.earlierSteps()) {
        if (ground.type == Ground::Type::Step) {
            const auto isThatStep = [&](const Moment& earlier) {
                return earlier.hint && earlier.stepsBefore + 1 == ground.step;
            };
            //: A button that goes to the step with this number.
            chips.push_back({fill(Tr::tr("Step %1"), ground.step), goingToFirst(isThatStep, true), false,
                             techniqueName(ground.technique, moment.position.geometry())});
        }
    }
    return chips;
}

void Walkthrough::updatePanel()
{
    catchUp();
    const Moment& moment = current();
    CardContent content{.explanation = moment.hint ? explain(*moment.hint, Dose::Argument) : moment.explanation,

                        .chips = chipsFor(moment),
                        .busy = ways_.isPending()};
    if (currentIndex() == 0) {
        content.buttons = {{Tr::tr("Show the solution"), handlerFor(Command::ShowSolution)}};
    } else if (!moment.position.isSolved()) {
        const auto play = [this, count = moment.stepsBefore] {
            playFrom_({way().steps.begin(), way().steps.begin() + count});
        };
        content.buttons = {{Tr::tr("Play from here"), play}};
    }
    if (const std::optional<Technique> technique = moment.technique()) {
        content.buttons.push_back(stage().learnButton(*technique));
    }

    showText(*summary_, way().summary);
    card().present(flashback_.hint() != nullptr ? flashback_.card() : std::move(content));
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
        return steppingBy(-1);
    case Command::NextStep:
        return steppingBy(1);
    case Command::NextHardStep:
        return goingToFirst(
            [](const Moment& moment) {
                return moment.hint ? !isSingle(moment.hint->step()->technique) : moment.position.isSolved();
            },
            false);
    case Command::FirstStep:
        return goingTo(list_->topLevelItem(0));
    case Command::ShowSolution:
        return goingToFirst([](const Moment& moment) { return moment.position.isSolved(); }, false);
    case Command::Dismiss:
        return flashback_.hint() != nullptr ? flashback_.card().close : [this] { emit left(); };
    default:
        return {};
    }
}

void Walkthrough::setShown(bool shown)
{
    if (!shown) {
        ways_.reset();
        flashback_.end();
    }
}

Handler Walkthrough::goingTo(QTreeWidgetItem* row)
{
    // By number, since the rows may be replaced while a button still holds this.
    return onlyIf(row != nullptr, [this, index = indexIn(rows_, row)] {
        if (index < std::ssize(rows_)) {
            list_->setCurrentItem(rows_[index]);
        }
    });
}

Handler Walkthrough::steppingBy(int direction)
{
    return goingTo(direction < 0 ? list_->itemAbove(list_->currentItem()) : list_->itemBelow(list_->currentItem()));
}

Handler Walkthrough::goingToFirst(const std::function<bool(const Moment&)>& matches, bool fromStart)
{
    const std::vector<Moment>& all = way().moments;
    const auto index =
        std::find_if(all.begin() + (fromStart ? 0 : currentIndex() + 1), all.end(), matches) - all.begin();
    return goingTo(index < std::min(std::ssize(all), std::ssize(rows_)) ? rows_[index] : nullptr);
}

} // namespace nonet
