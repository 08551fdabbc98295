#include "ui/activities/reviewing.h"

#include "core/course/course.h"
#include "core/course/review_text.h"
#include "core/explain/names.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"

namespace nonet {
namespace {

constexpr int kReplayStepMs = 350;
/// In the order of the types of episode.
constexpr std::array kShapes{Timeline::Shape::Star, Timeline::Shape::Span, Timeline::Shape::Cross,
                             Timeline::Shape::Ring, Timeline::Shape::Question};

int ticksOf(std::int64_t milliseconds)
{
    return static_cast<int>(std::min<std::int64_t>(milliseconds, std::numeric_limits<int>::max()));
}

} // namespace

Reviewing::Reviewing(const Stage& stage)
    : Activity(stage), play_(makeIconButton(
                           Symbol::Play, Tr::tr("Replay"), [this] { toggleReplay(); }, "")),
      list_(new LevelList(Tr::tr("Review")))
{
    timeline_->setAccessibleName(Tr::tr("Timeline"));
    panel()->setLayout(
        makeColumn({makeRow({{makeHeading(Tr::tr("Review")), 1}, makeButton(Tr::tr("Back"), [this] { emit left(); })}),
                    makeRow({play_, {timeline_, 1}}),
                    {list_, 3},
                    {&card(), 6}},
                   kSpacing + 2));
    connect(timeline_, &QSlider::valueChanged, this, &Reviewing::seek);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, [this] { turnTo(list_->chosenIndex().value_or(-1)); });
    connect(&stage.board, &BoardWidget::stepped, this, [this](int direction) {
        if (const Handler go = panel()->isVisible()
                                   ? handlerFor(direction < 0 ? Command::PreviousStep : Command::NextStep)
                                   : Handler()) {
            go();
        }
    });
    replay_.setInterval(kReplayStepMs);
    replay_.callOnTimeout(this, &Reviewing::replayOn);
}

void Reviewing::open(const Game& game)
{
    game_ = game;
    game_.setHabits(settings().noteHabits());
    review_.reset();
    list();
    working_.start([game = game_, uniqueness = settings().uniqueness()](
                       const Cancel& cancel) { return reviewOf(game, uniqueness, cancel); },
                   [this](Review review) {
                       review_ = std::move(review);
                       list();
                       list_->setCurrentRow(0);
                   });
    emit changed();
}

void Reviewing::list()
{
    const QSignalBlocker quietList(list_);
    const QSignalBlocker quietTimeline(timeline_);
    list_->clear();
    std::vector<Timeline::Sign> signs;
    for (const Episode& each : review_ ? std::span(review_->episodes) : std::span<Episode>()) {
        LevelList::setIndex(*list_->addRow(labelOf(each, game_.puzzle().geometry()),
                                           clockText(each.milliseconds - each.duration), std::nullopt),
                            static_cast<int>(signs.size()));
        signs.push_back({kShapes.at(static_cast<int>(each.type)), ticksOf(each.milliseconds - each.duration),
                         ticksOf(each.milliseconds)});
    }
    if (review_) {
        LevelList::setIndex(*list_->addRow(Tr::tr("My advice"), {}, std::nullopt), static_cast<int>(signs.size()));
    }
    timeline_->setRange(0, ticksOf(game_.performance().milliseconds));
    timeline_->setSingleStep(std::max(1, timeline_->maximum() / 100));
    timeline_->setPageStep(timeline_->maximum() / 10);
    timeline_->setValue(0);
    timeline_->setSigns(std::move(signs));
    move_ = 0;
}

const Episode* Reviewing::episode() const
{
    const std::optional<int> row = list_->chosenIndex();
    return review_ && row && *row < std::ssize(review_->episodes) ? &review_->episodes[*row] : nullptr;
}

void Reviewing::turnTo(int row)
{
    if (row >= 0) {
        replay_.stop();
        const QSignalBlocker quiet(timeline_);
        move_ = episode() != nullptr ? episode()->move : game_.history().cursor();
        timeline_->setValue(episode() != nullptr ? ticksOf(episode()->milliseconds) : timeline_->maximum());
    }
    emit changed();
}

void Reviewing::seek(int milliseconds)
{
    const auto moves = std::span(game_.history().moves()).first(game_.history().cursor());
    move_ = static_cast<int>(
        std::ranges::count_if(moves, [&](const Move& move) { return ticksOf(move.milliseconds) <= milliseconds; }));
    list_->clearSelection();
    emit changed();
}

void Reviewing::showMove(int move)
{
    const QSignalBlocker quiet(timeline_);
    move_ = move;
    timeline_->setValue(move > 0 ? ticksOf(game_.history().moves()[move - 1].milliseconds) : 0);
    list_->clearSelection();
    emit changed();
}

void Reviewing::toggleReplay()
{
    replay_.isActive() ? replay_.stop() : replay_.start();
    showMove(replay_.isActive() && move_ == game_.history().cursor() ? 0 : move_);
}

void Reviewing::replayOn()
{
    if (move_ < game_.history().cursor()) {
        showMove(move_ + 1);
    } else {
        replay_.stop();
        list_->setCurrentRow(list_->topLevelItemCount() - 1);
        emit changed();
    }
}

CardContent Reviewing::adviceCard()
{
    const Review::Advice advice = review_.value().advice;
    CardContent content = plainCard(Tr::tr("My advice"), {adviceText(advice, game_)});
    if (advice.type == Review::Advice::Type::Learn) {
        content.buttons = {{lessonOn(advice.technique) != nullptr ? Tr::tr("Take the lesson") : Tr::tr("Practise this"),
                            [this, advice] { emit lessonWanted(advice.technique); }, true}};
        return content;
    }
    Kind kind = game_.rated().kind();
    kind.level = advice.type == Review::Advice::Type::StepUp ? kLevels.at(static_cast<int>(kind.level)) : kind.level;
    content.buttons = {{Tr::tr("Play a puzzle"), [this, kind] { emit puzzleWanted(nearestOffered(kind)); }, true}};
    return content;
}

void Reviewing::updatePanel()
{
    play_->setIcon(iconOf(replay_.isActive() ? Symbol::Pause : Symbol::Play));
    CardContent content = plainCard(
        Tr::tr("Replay"),
        {fill(/*: Two numbers. */ Tr::tr("Move %1 of %2. Drag along the timeline, or choose a moment from the list."),
              move_, game_.history().cursor())});
    content.busy = !review_;
    if (isAtAdvice()) {
        content = adviceCard();
    } else if (const Episode* shown = episode()) {
        content = hintOf(*shown) != nullptr ? CardContent{explain(*hintOf(*shown), Dose::Argument)} : CardContent();
        content.lead = leadOf(*shown, game_.puzzle().geometry());
        content.buttons = {{Tr::tr("Continue"), handlerFor(Command::NextStep), true}};
        if (const std::optional<Technique> technique = techniqueOnShow()) {
            content.buttons.push_back(stage().learnButton(*technique));
        }
    }
    card().present(std::move(content));
}

BoardScene Reviewing::scene() const
{
    const Hint* hint = episode() != nullptr ? hintOf(*episode()) : nullptr;
    if (hint == nullptr) {
        const Game then = rewound(game_, move_);
        BoardScene scene = sceneOf(then);
        scene.wrong = then.wrongCells();
        for (const Move::Change& change :
             move_ > 0 && !isAtAdvice() ? game_.history().moves()[move_ - 1].changes : std::vector<Move::Change>()) {
            scene.highlights.area.insert(change.cell);
        }
        return scene;
    }
    BoardScene scene = hint->step() != nullptr && !isSingle(hint->step()->technique)
                           ? sceneOf(hint->position)
                           : BoardScene{game_.puzzle(), hint->position.digits()};
    if (hint->mistake() != nullptr) {
        scene.entries.set(episode()->subject.cell, episode()->subject.digit);
        scene.wrong = {episode()->subject.cell};
    }
    scene.show(card().highlights(), hint->position);
    return scene;
}

StatusText Reviewing::status() const
{
    return {.title = fill("%1 · %2", Tr::tr("Review"), kindName(game_.rated().kind())),
            .clock = clockText(timeline_->value())};
}

std::optional<Document> Reviewing::document() const
{
    return Document{game_.puzzle(), rewound(game_, move_).entries()};
}

std::optional<Technique> Reviewing::techniqueOnShow() const
{
    const Hint* hint = episode() != nullptr ? hintOf(*episode()) : nullptr;
    return hint != nullptr ? hint->technique() : std::nullopt;
}

Handler Reviewing::handlerFor(Command command)
{
    // The arrows go from moment to moment in the list, and from move to move in the replay.
    const auto stepping = [this](int direction) {
        if (const std::optional<int> row = list_->chosenIndex()) {
            return onlyIf(list_->topLevelItem(*row + direction) != nullptr,
                          [this, next = *row + direction] { list_->setCurrentRow(next); });
        }
        return onlyIf(move_ + direction >= 0 && move_ + direction <= game_.history().cursor(),
                      [this, direction] { showMove(move_ + direction); });
    };
    switch (command) {
    case Command::PreviousStep:
        return stepping(-1);
    case Command::NextStep:
    case Command::Apply:
        return stepping(1);
    case Command::FirstStep:
        return [this] { showMove(0); };
    case Command::ShowSolution:
        return onlyIf(review_.has_value(), [this] { list_->setCurrentRow(list_->topLevelItemCount() - 1); });
    case Command::Dismiss:
        return [this] { emit left(); };
    default:
        return {};
    }
}

void Reviewing::setShown(bool shown)
{
    if (!shown) {
        replay_.stop();
        working_.cancel();
    }
}

} // namespace nonet
