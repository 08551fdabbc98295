#include "core/course/plan.h"
#include "core/explain/names.h"
#include "core/text/dates.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"
#include "support/catch.h"
#include "support/player.h"
#include "support/puzzles.h"

namespace nonet::test {
namespace {

const Turn* turnOf(const Player& player)
{
    Navigator& navigator = player.workspace().navigator();
    return navigator.current() == &navigator.tutoring() ? navigator.tutoring().turn() : nullptr;
}

const Drill* drillOf(const Player& player)
{
    Navigator& navigator = player.workspace().navigator();
    return navigator.current() == &navigator.drilling() ? navigator.drilling().drill() : nullptr;
}

void enter(const Player& player, Candidate candidate)
{
    player.click(candidate.cell);
    player.type(asText(candidate.digit));
}

void operate(const Player& player, const Task& task)
{
    switch (task.control) {
    case Task::Control::Pen:
        return player.push(Tr::tr("Pen"));
    case Task::Control::Corner:
        return player.push(Tr::tr("Corner"));
    case Task::Control::Fill:
        return player.push(Tr::tr("Auto-fill"));
    case Task::Control::PairFilter:
        return player.type("u");
    case Task::Control::DigitFilter:
        return player.press(Qt::Key_0 + task.digits.first(), Qt::AltModifier);
    }
}

void answer(const Player& player, const Task& task)
{
    if (task.type == Task::Type::Press) {
        return operate(player, task);
    }
    if (task.type == Task::Type::Name) {
        return player.type(asText(task.digits.first()));
    }
    if (task.type == Task::Type::Choose) {
        const QString right = std::ranges::find(task.options, QString(), &Task::Option::objection)->text;
        // The filter has keys with the same figures.
        return right.front().isDigit() && right.size() == 1 ? player.type(right) : player.push(right);
    }
    for (int index = 0; index < task.needed; ++index) {
        task.type == Task::Type::Click ? player.click(task.cells.toVector().at(index))
                                       : enter(player, task.candidates.at(index));
    }
}

void find(const Player& player)
{
    const Step step = drillOf(player)->instances.front();
    enter(player, step.placements.empty() ? step.eliminations.front() : step.placements.front());
    REQUIRE(player.card().contains(Tr::tr("Right!")));
    player.type("\n");
}

void takeLesson(const Player& player, const Lesson& lesson)
{
    player.press(Qt::Key_F2);
    player.push(course()[chapterOf(lesson)].title());
    player.push(QString::fromStdString(lesson.key()));
    for (int step = 0; !player.profile().state().skill.lessonsDone.contains(lesson.key()); ++step) {
        INFO(player.card().toStdString());
        REQUIRE(step < 40);
        if (const Turn* turn = turnOf(player)) {
            CHECK(player.card().simplified().contains(turn->paragraphs.last().simplified()));
            answer(player, Task(turn->task));
            REQUIRE(turnOf(player) != turn);
        } else if (drillOf(player) != nullptr) {
            find(player);
        } else {
            player.type("\n");
        }
    }
}

} // namespace

TEST_CASE("Every lesson can be played through with mouse and keys", "[lessons]")
{
    const Player player;
    const QString language = GENERATE("de", "en");
    player.profile().changeSettings([&](Settings& settings) { settings.language = language; });
    player.settle();
    for (const Chapter& chapter : course()) {
        for (const Lesson& lesson : chapter.lessons) {
            INFO(lesson.key());
            takeLesson(player, lesson);
        }
    }
    CHECK(nextLesson(player.profile().state().skill, today()) == nullptr);
}

TEST_CASE("A newcomer is offered the first lesson, which says why an answer is wrong and ends in a puzzle", "[lessons]")
{
    Player player;
    player.push("First lesson");
    player.click(at(1, 1, 4));
    CHECK(player.card().contains("has its digit already"));
    player.click(at(1, 2, 4));
    player.type("4");
    CHECK(player.card().contains("row 1 has its 4 already"));
    takeLesson(player, course().front().lessons.front());
    player.push("Play a puzzle");
    CHECK(player.game().puzzle().size() == 4);
    player.restart();
    player.push("Home");
    CHECK(player.labels().contains("Your next lesson\n" + course().front().lessons.at(1).title()));
}

TEST_CASE("The placement test lets a player skip what they know", "[lessons]")
{
    const Player player;
    player.push("Test me");
    for (int item = 0; item < 3; ++item) {
        find(player);
    }
    player.push("I do not know this one");
    CHECK(player.notice().contains(course().at(3).title()));
    CHECK(nextLesson(player.profile().state().skill, today()) == &course().at(3).lessons.front());
}

TEST_CASE("A mixed drill does not name its technique, and what is due is offered at home", "[lessons]")
{
    const Player player;
    player.press(Qt::Key_F2);
    player.push("Mixed practice");
    CHECK(!player.card().contains(techniqueName(drillOf(player)->instances.front().technique)));
    find(player);
    player.profile().changeSkill(
        [](Skill& skill) { skill.countDrill(Technique::XWing, true, today() - std::chrono::days(9)); });
    player.push("Home");
    player.push("Review 1 due");
    CHECK(drillOf(player)->instances.front().technique == Technique::XWing);
    find(player);
    CHECK(player.workspace().navigator().current() == nullptr);
    CHECK(player.profile().state().skill.dueOn(today()).empty());
}

TEST_CASE("The filter that a lesson ends on lights its cells, and a digit without a cell is no miss", "[lessons]")
{
    const Player player;
    player.workspace().school().teach(course().at(1).lessons.back());
    player.settle();
    while (const Turn* turn = turnOf(player)) {
        answer(player, Task(turn->task));
    }
    CHECK(player.scene().filtered.any());
    player.push("Now you find one");
    // A digit that is wrong in the corner, where the cursor starts.
    player.type(asText(drillOf(player)->solution[0] % kClassicSize + 1));
    CHECK(player.card().contains("Select the cell first"));
}

} // namespace nonet::test
