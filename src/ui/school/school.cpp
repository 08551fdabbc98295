#include "ui/school/school.h"

#include "core/course/look_alike.h"
#include "core/course/plan.h"
#include "core/explain/names.h"
#include "core/text/dates.h"
#include "core/text/tr.h"
#include "ui/jobs/puzzle_pool.h"

namespace nonet {
namespace {

constexpr int kHelpedFinds = 2;

std::vector<Round::Item> itemsOf(const std::vector<Technique>& techniques)
{
    std::vector<Round::Item> items;
    std::ranges::transform(techniques, std::back_inserter(items),
                           [](Technique technique) { return Round::Item{technique}; });
    return items;
}

} // namespace

School::School(const Stage& stage, Navigator& navigator) : stage_(stage), navigator_(navigator)
{
    connect(&navigator, &Navigator::leaving, this, [this] { preparing_.cancel(); });
    connect(&navigator.reviewing(), &Reviewing::lessonWanted, this, [this](Technique technique) {
        const Lesson* lesson = lessonOn(technique);
        lesson != nullptr ? teach(*lesson) : practise(technique);
    });
    connect(&navigator.tutoring(), &Tutoring::ended, this, [this] {
        if (!lesson_->technique()) {
            markDone();
        }
    });
}

Handler School::handlerFor(Command command)
{
    const Skill& skill = stage_.profile.state().skill;
    switch (command) {
    case Command::Placement:
        return [this] { test(); };
    case Command::MixedDrill:
        return [this] { practiseMixed(); };
    case Command::ReviewDue:
        return onlyIf(!skill.dueOn(today()).empty(), [this] { refresh(); });
    case Command::PractiseWeakest: {
        const std::optional<Technique> weakest = skill.weakest(today());
        return weakest ? [this, technique = *weakest] { practise(technique); } : Handler();
    }
    default:
        return {};
    }
}

void School::teach(const Lesson& lesson)
{
    lesson_ = &lesson;
    material_ = {};
    navigator_.tutoring().wait(frameAt(0));
    navigator_.visit(navigator_.tutoring());
    preparing_.start(
        [&lesson, random = freshRandom()](const Cancel& cancel) {
            return Material{scriptOf(lesson, cancel), lookAlikesFor(lesson, random, cancel)};
        },
        [this](Material material) {
            material_ = std::move(material);
            explain();
        });
}

Tutoring::Frame School::frameAt(int stepsBefore) const
{
    const int finds = lesson_->technique() ? kHelpedFinds + 1 : 0;
    return {lesson_->title(), stepsBefore, turnsOfScript() + finds + turnsOfLookAlikes(), chapterOf(*lesson_) > 0,
            lesson_->showsFilters()};
}

void School::explain()
{
    const std::optional<Technique> technique = lesson_->technique();
    if (!technique) {
        return navigator_.tutoring().begin(frameAt(0), material_.script.value(), conclusion());
    }
    CardContent ending = plainCard(Tr::tr("How to look"), {lesson_->advice()});
    ending.buttons = {{Tr::tr("Now you find one"),
                       [this, technique] {
                           find({{*technique, Dose::Cells}, {*technique, Dose::Region}}, turnsOfScript(),
                                [this] { checkLookAlikes(); });
                       },
                       true}};
    navigator_.tutoring().begin(frameAt(0), material_.script.value(), ending);
}

void School::find(std::vector<Round::Item> items, int stepsBefore, const Handler& then)
{
    const int stepsAfter = frameAt(0).steps - stepsBefore - static_cast<int>(items.size());
    navigator_.drill({.title = lesson_->title(),
                      .items = std::move(items),
                      .finished = [then](int) { then(); },
                      .lesson = lesson_,
                      .stepsBefore = stepsBefore,
                      .stepsAfter = stepsAfter});
}

void School::checkLookAlikes()
{
    if (!material_.lookAlikes) {
        return findAlone();
    }
    CardContent ending = plainCard({}, {Tr::tr("One more to find, and this time all by yourself.")});
    ending.buttons = {{Tr::tr("Continue"), [this] { findAlone(); }, true}};
    navigator_.visit(navigator_.tutoring());
    navigator_.tutoring().begin(frameAt(turnsOfScript() + kHelpedFinds), *material_.lookAlikes, ending);
}

void School::findAlone()
{
    find({{lesson_->technique().value()}}, turnsOfScript() + kHelpedFinds + turnsOfLookAlikes(),
         [this] { conclude(); });
}

void School::conclude()
{
    markDone();
    Script recap = material_.script.value();
    recap.turns.clear();
    navigator_.visit(navigator_.tutoring());
    navigator_.tutoring().begin(frameAt(frameAt(0).steps), std::move(recap), conclusion());
}

CardContent School::conclusion()
{
    CardContent content = plainCard(
        Tr::tr("Lesson done"),
        {Tr::tr("It sticks best if you use it at once, in a whole puzzle. Ask for a hint there whenever you like.")});
    content.buttons = {{Tr::tr("Play a puzzle"), [this] { emit puzzleWanted(lesson_->puzzle()); }, true}};
    if (const Lesson* next = lessonAfter(*lesson_)) {
        content.buttons.push_back({Tr::tr("Next lesson"), [this, next] { teach(*next); }});
    }
    return content;
}

void School::markDone()
{
    stage_.profile.changeSkill([this](Skill& skill) { skill.lessonsDone.insert(lesson_->key()); });
}

void School::practise(Technique technique)
{
    navigator_.drill({Tr::tr("Practice"), {{technique}}});
}

void School::practiseMixed()
{
    navigator_.drill({.title = Tr::tr("Mixed practice"),
                      .items = itemsOf(techniquesToMix(stage_.profile.state().skill, today())),
                      .isNamed = false});
}

void School::refresh()
{
    constexpr std::size_t kMostInAReview = 6;
    std::vector<Technique> due = stage_.profile.state().skill.dueOn(today());
    due.resize(std::min(due.size(), kMostInAReview));
    navigator_.drill(
        {.title = /*: A short round of drills. */ Tr::tr("Refresher"), .items = itemsOf(due), .finished = [this](int) {
             navigator_.comeBack();
             stage_.notices.tell(Tr::tr("Done. What went well will not come up again for a while."));
         }});
}

void School::test()
{
    std::vector<Technique> tested;
    for (const Chapter& chapter : course()) {
        tested.insert(tested.end(), chapter.tested.begin(), chapter.tested.end());
    }
    navigator_.drill(
        {.title = Tr::tr("Placement test"), .items = itemsOf(tested), .isTest = true, .finished = [this](int passed) {
             place(passed);
         }});
}

void School::place(int passed)
{
    // A chapter that asks nothing is known along with the next one that does.
    int known = 0;
    for (int index = 0; index < std::ssize(course()); ++index) {
        passed -= static_cast<int>(course()[index].tested.size());
        known = passed >= 0 && !course()[index].tested.empty() ? index + 1 : known;
    }
    stage_.profile.changeSkill([known](Skill& skill) {
        for (const Chapter& chapter : std::span(course()).first(known)) {
            std::ranges::transform(chapter.lessons, std::inserter(skill.lessonsKnown, skill.lessonsKnown.end()),
                                   &Lesson::key);
        }
    });
    stage_.commands.action(Command::Course).trigger();
    stage_.notices.tell(
        fill(/*: The title of a chapter. */ Tr::tr("A good place for you to start: %1. Every chapter stays open."),
             course()[std::min<std::size_t>(known, course().size() - 1)].title()));
}

} // namespace nonet
