#include "core/course/plan.h"
#include "core/course/supply.h"
#include "core/learn/review.h"
#include "core/library/daily.h"
#include "core/logic/finding.h"
#include "core/storage/examples.h"
#include "core/storage/skill_codec.h"
#include "engine/engine.h"
#include "support/catch.h"
#include "support/puzzles.h"
#include "support/simulated_player.h"
#include "support/verifier.h"

namespace nonet::test {
namespace {

using namespace std::chrono_literals;
using Days = std::chrono::days;

constexpr Day kFirstDay = 2026y / 12 / 21;

/// A game that has come, by given digits, to where a pointing pair is the only way on.
struct AtAPointingPair {
    Drill drill = must(drillIn(bankOf(Technique::Pointing).front(), Technique::Pointing));
    Game game{RatedPuzzle{drill.position.puzzle().withGivens(drill.position.digits()), drill.solution}};
    Candidate removal = drill.instances.front().eliminations.front();

    Assessment assessed() const { return assess(game, Uniqueness::Assumed); }
};

enum class Diet {
    ThreeNeedTheGap, ///< The coach is not told which.
    AnyOfTheLevel,
    EveryOtherOffered, ///< As "a puzzle for me".
};

struct Census {
    int players = 0;
    int named = 0;
    int stillNamed = 0; ///< After the tenth game.
    int heldUp = 0;
    int heldUpAndNamed = 0;
};

Request nextPuzzle(Diet diet, int game, const SimulatedPlayer& player, const Skill& skill)
{
    if (diet == Diet::ThreeNeedTheGap && game % 3 == 2) {
        return requestFor(must(player.gap));
    }
    if (diet == Diet::EveryOtherOffered && game % 2 == 0) {
        return requestToPractise(techniqueToPlay(skill, kFirstDay + Days(game)));
    }
    return {{Variant::Classic, kClassicSize, player.level}};
}

void playTenGames(SimulatedPlayer player, Diet diet, Census& census)
{
    Skill skill;
    bool isNamed = false;
    bool wasNamed = false;
    for (int game = 1; game <= 10; ++game) {
        const Generated made = must(puzzleFor(nextPuzzle(diet, game, player, skill), Random(player.random.next())));
        skill.learnFrom(assess(player.play(made.rated), Uniqueness::Assumed), kFirstDay + Days(game));
        isNamed = skill.weakest(kFirstDay + Days(game)) == player.gap;
        wasNamed = wasNamed || isNamed;
    }

    census.named += wasNamed ? 1 : 0;
    census.stillNamed += isNamed ? 1 : 0;
    census.heldUp += player.timesStuck > 0 ? 1 : 0;
    census.heldUpAndNamed += player.timesStuck > 0 && wasNamed ? 1 : 0;
}

Census simulate(int playersPerGap, Diet diet)
{
    using enum Technique;
    Census census;
    for (const Technique gap :
         {Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, Skyscraper, TwoStringKite, XyWing, WWing, XWing}) {
        for (int index = 0; index < playersPerGap; ++index) {
            playTenGames({levelOf(gap), gap, index % 2 == 0, Random(++census.players)}, diet, census);
        }
    }
    return census;
}

} // namespace

TEST_CASE("A move is credited to the easiest reasoning that justified it", "[learn]")
{
    AtAPointingPair at;
    at.game.fillNotes(NoteKind::Corner);
    SECTION("found alone")
    {
        at.game.toggleNote({at.removal.cell}, at.removal.digit, NoteKind::Corner);
        CHECK(at.assessed().finds == decltype(Assessment::finds){{Technique::Pointing, 1}});
        CHECK(at.assessed().misses.empty());
    }
    SECTION("after a hint")
    {
        at.game.countHint(Technique::Pointing);
        at.game.toggleNote({at.removal.cell}, at.removal.digit, NoteKind::Corner);
        CHECK(at.assessed().finds.empty());
        CHECK(at.assessed().misses.at(0).techniques == std::vector{Technique::Pointing});
    }
    SECTION("a false removal")
    {
        at.game.toggleNote({at.removal.cell}, at.drill.solution[at.removal.cell], NoteKind::Corner);
        CHECK(at.assessed().finds.empty());
    }
    SECTION("only once")
    {
        at.game.toggleNote({at.removal.cell}, at.removal.digit, NoteKind::Corner);
        at.game.setAssessedUntil(1);
        CHECK(at.assessed().finds.empty());
    }
}

TEST_CASE("A lucky guess earns nothing", "[learn]")
{
    const RatedPuzzle rated = ratedOf(kInkalaLine);
    for (const Cell cell : {at(1, 2), at(5, 3), at(9, 9)}) {
        Game game(rated);
        game.enter({cell}, rated.solution[cell]);
        CHECK(assess(game, Uniqueness::Assumed).finds.empty());
        CHECK(episodesOf(game, Uniqueness::Assumed).at(0).type == Episode::Type::Guess);
    }
}

TEST_CASE("Every step that an episode shows is true and proven", "[learn]")
{
    const Kind kind = GENERATE(Kind{Variant::Classic, 9, Level::Hard}, Kind{Variant::Killer, 9, Level::Medium},
                               Kind{Variant::Thermo, 9, Level::Medium});
    const Game game = SimulatedPlayer{.level = Level::Medium, .gap = Technique::Pointing}.play(sample(kind));
    const std::vector<Episode> episodes = episodesOf(game, Uniqueness::Assumed);
    REQUIRE(episodes.size() > 30);
    for (const Episode& episode : episodes) {
        for (const Hint& hint : episode.reasoning) {
            CHECK(agreesWith(game.rated().solution, *hint.step()));
            CHECK(isProven(hint.position, *hint.step()));
        }
    }
}

TEST_CASE("The review has the stall, the mistake, the hint and the best find, and one piece of advice", "[learn]")
{
    using enum Episode::Type;
    Game game(ratedOf(kEasyLine));
    for (int move = 0; !game.isSolved(); ++move) {
        const auto [cell, digit] =
            must(findEasiest({game.puzzle(), game.digits(), Uniqueness::Assumed}, Technique::HiddenSingle))
                .placements.at(0);
        game.addTime(move == 5 ? 90'000 : 1000);
        if (move == 10 || move == 11) {
            game.enter({cell}, digit % kClassicSize + 1);
        }
        if (move == 20) {
            game.countHint(Technique::NakedSingle);
        }
        game.enter({cell}, digit);
    }
    const Review review = reviewOf(game, Uniqueness::Assumed);
    const auto the = [&](Episode::Type type) {
        return review.episodes.at(std::ranges::find(review.episodes, type, &Episode::type) - review.episodes.begin());
    };
    CHECK(review.episodes.size() == 5);
    CHECK(the(Stall).duration == 90'000);
    CHECK(the(Stall).reasoning.at(0).position.digits() == rewound(game, 5).digits());
    CHECK(the(Mistake).reasoning.at(0).mistake() != nullptr);
    CHECK(the(Hint).hinted == Technique::NakedSingle);
    CHECK(!the(Find).reasoning.empty());
    CHECK(review.advice.type == Review::Advice::Type::CheckFirst);
}

TEST_CASE("Mastery grows, fades, and comes up for review at growing intervals", "[learn]")
{
    constexpr Technique kWing = Technique::XWing;
    Skill skill;
    skill.countDrill(kWing, true, kFirstDay);
    CHECK(skill.dueOn(kFirstDay).empty());
    CHECK(skill.dueOn(kFirstDay + Days(2)) == std::vector{kWing});
    skill.countDrill(kWing, true, kFirstDay + Days(2));
    CHECK(!skill.isDue(kWing, kFirstDay + Days(5)));
    CHECK(skill.isDue(kWing, kFirstDay + Days(6)));
    for (int drill = 0; drill < 5; ++drill) {
        skill.countDrill(kWing, true, kFirstDay + Days(6));
    }
    CHECK(skill.stageOf(kWing, kFirstDay + Days(6)) == Skill::kStages);
    CHECK(skill.stageOf(kWing, kFirstDay + Days(100)) < 3);
    CHECK(skill.isDue(kWing, kFirstDay + Days(100)));
    skill.lessonsDone = {"rules"};
    skill.lessonsKnown = {"filters"};
    skill.learnFrom(Assessment{.variants = Variant::Killer, .finds = {{Technique::Pointing, 2}}, .pace = 2}, kFirstDay);
    CHECK(skillFromJson(toJson(skill)) == skill);
}

TEST_CASE("The counts of the first release still name the weakest technique, and its times set the pace", "[learn]")
{
    Skill skill;
    CHECK(!skill.weakest(kFirstDay));
    CHECK(skill.expectedMinutes(2) > 5);
    skill.practice = {{Technique::XWing, {.hints = 1, .drills = 5, .drillsUnaided = 5}},
                      {Technique::WWing, {.hints = 1}}};
    CHECK(skill.weakest(kFirstDay) == Technique::WWing);
    skill.learnFrom(Results{{{Variant::Classic, 9, Level::Easy}, 600'000}});
    CHECK(std::lround(skill.expectedMinutes(15)) == 30);
}

TEST_CASE("Hints in a killer do not make a killer technique the weakest of someone who plays classics", "[learn]")
{
    const Assessment killer{.variants = Variant::Killer,
                            .misses = std::vector(20, Assessment::Miss{{Technique::CageCombination}})};
    Skill skill;
    for (int game = 0; game < 4; ++game) {
        skill.learnFrom({.finds = {{Technique::HiddenSingle, 30}}, .misses = {{{Technique::HiddenPair}, 0.5}}},
                        kFirstDay);
    }
    skill.learnFrom(killer, kFirstDay);
    CHECK(skill.weakest(kFirstDay) == Technique::HiddenPair);
    for (int game = 0; game < 5; ++game) {
        skill.learnFrom(killer, kFirstDay);
    }
    CHECK(skill.weakest(kFirstDay) == Technique::CageCombination);
}

TEST_CASE("The next lesson is the first for a newcomer, and the one on the gap for a player", "[learn]")
{
    Skill skill;
    CHECK(nextLesson(skill, kFirstDay)->key() == "rules");
    for (int game = 0; game < 4; ++game) {
        skill.learnFrom({.finds = {{Technique::FullHouse, 9},
                                   {Technique::NakedSingle, 9},
                                   {Technique::HiddenSingle, 9},
                                   {Technique::Pointing, 3}},
                         .misses = {{{Technique::HiddenPair}}}},
                        kFirstDay);
    }
    CHECK(nextLesson(skill, kFirstDay)->key() == "hidden-pair");
    CHECK(techniqueToPlay(skill, kFirstDay) == Technique::HiddenPair);
}

TEST_CASE("The coach names the gap of nine simulated players in ten", "[learn]")
{
    const Census census = simulate(3, Diet::ThreeNeedTheGap);
    CHECK(10 * census.named >= 9 * census.players);
    CHECK(10 * census.stillNamed >= 8 * census.players);
}

TEST_CASE("Count for many more players, as the manual does", "[.][many-players]")
{
    const Diet diet = GENERATE(Diet::ThreeNeedTheGap, Diet::AnyOfTheLevel, Diet::EveryOtherOffered);
    const Census census = simulate(20, diet);
    WARN("diet " << static_cast<int>(diet) << ", " << census.players << " players: " << census.named << " named, "
                 << census.stillNamed << " still; " << census.heldUp << " held up, of whom " << census.heldUpAndNamed
                 << " named");
    CHECK(10 * census.heldUpAndNamed >= 9 * census.heldUp);
}

TEST_CASE("The puzzle of a day is fixed by its date, and rises through the week", "[learn]")
{
    std::vector<Level> levels;
    for (Day day = kFirstDay; day < kFirstDay + Days(7); ++day) {
        const Generated made = must(puzzleOfDay(day));
        CHECK(made.rated.level == levelOfDay(day));
        levels.push_back(made.rated.level);
    }
    CHECK(std::ranges::is_sorted(levels));
    CHECK(levels.front() < levels.back());
    CHECK(must(puzzleOfDay(kFirstDay)).rated ==
          must(engine::generate({{Variant::Classic, 9, levels.front()}}, Random::forItem(20261221, 0))).rated);
}

} // namespace nonet::test
