#include "core/library/results.h"
#include "core/logic/finding.h"
#include "core/play/diagnosis.h"
#include "core/play/draft.h"
#include "core/play/game.h"
#include "core/play/hint.h"
#include "core/play/trainer.h"
#include "support/catch.h"
#include "support/puzzles.h"

namespace nonet::test {
namespace {

// In the easy puzzle R1C1 is 4 and could be 5, and R1C2 is 8.
constexpr Cell kFirst = at(1, 1);
constexpr Cell kSecond = at(1, 2);

Hint hintFor(const Game& game)
{
    return must(findHint(game.situation(Uniqueness::Assumed)));
}

} // namespace

TEST_CASE("Givens are locked, and a clashing note is refused", "[play]")
{
    Game game(ratedOf(kEasyLine));
    CHECK(!game.enter({at(1, 3)}, 4));
    CHECK(!game.toggleNote({kFirst}, 3, NoteKind::Corner));
    CHECK(game.blockersOf({kFirst}, 3) == CellSet{at(1, 3)});
    CHECK(!game.history().canUndo());
}

TEST_CASE("A placed digit clears notes, and correcting it brings them back", "[play]")
{
    Game game(ratedOf(kEasyLine));
    game.toggleNote({kSecond}, 5, NoteKind::Centre);
    game.enter({kFirst}, 5);
    CHECK(game.notes(NoteKind::Centre)[kSecond].empty());
    game.setHabits({.clears = false});
    CHECK(game.notes(NoteKind::Centre)[kSecond] == DigitSet{5});
    game.setHabits({});
    game.enter({kFirst}, 4);
    CHECK(game.notes(NoteKind::Centre)[kSecond] == DigitSet{5});
    CHECK(game.performance().mistakes == 1);
}

TEST_CASE("Every action is one undo entry, and the score stays outside", "[play]")
{
    Game game(ratedOf(kEasyLine));
    const std::vector<std::function<bool()>> actions{[&] { return game.fillNotes(); },
                                                     [&] {
                                                         return game.enter({kFirst, kSecond}, 5);
                                                     },
                                                     [&] {
                                                         return game.toggleColour({0, 1, 2}, 3);
                                                     },
                                                     [&] {
                                                         return game.erase({kFirst, kSecond});
                                                     },
                                                     [&] { return game.toggleNoteColour({kFirst}, 4, 2); },
                                                     [&] { return game.clear(); }};
    std::vector<Board> boards;
    for (const auto& action : actions) {
        boards.push_back(game.history().board());
        REQUIRE(action());
    }
    for (; !boards.empty(); boards.pop_back()) {
        REQUIRE(game.undo());
        CHECK(game.history().board() == boards.back());
    }
    CHECK(game.performance().mistakes == 2);
}

TEST_CASE("Hints alone finish any game, and none comes twice", "[play]")
{
    const bool withNotes = GENERATE(false, true);
    for (const Kind& kind : offeredKinds()) {
        Game game(sample(kind));
        if (withNotes) {
            game.fillNotes();
        }
        while (!game.isSolved()) {
            const Hint hint = hintFor(game);
            REQUIRE(hint.step() != nullptr);
            REQUIRE(hint.technique() != Technique::Trial);
            REQUIRE(std::ranges::all_of(hint.step()->eliminations, [&](Candidate c) { return hint.position.has(c); }));
            REQUIRE(game.apply(*hint.step()));
        }
        game.addTime(5000);
        CHECK(game.performance() == Performance{.won = true});
    }
}

TEST_CASE("A mistake comes first, and a wrong digit before a missing note", "[play]")
{
    Game game(ratedOf(kEasyLine));
    game.toggleNote({kFirst}, 5, NoteKind::Corner);
    CHECK(hintFor(game).step() != nullptr);
    game.fillNotes();
    game.toggleNote({kFirst}, 4, NoteKind::Corner);
    CHECK(must(findMistake(game.situation(Uniqueness::Assumed))).type == Mistake::Type::MissingNote);
    game.enter({kSecond}, 7);
    game.enter({kFirst}, 4);
    const Mistake wrong = must(findMistake(game.situation(Uniqueness::Assumed)));
    CHECK(wrong.cell == kSecond);
    CHECK(wrong.suspects == CellSet{kFirst, kSecond});
    CHECK(game.rewindToBeforeMistakes());
    CHECK(game.entries() == Grid());
}

TEST_CASE("Eliminations are forgotten with an entry that they rested on", "[play]")
{
    Game game(ratedOf(kEasyLine));
    game.enter({kFirst}, 4);
    game.apply({Technique::Pointing, {}, {{kSecond, 5}}});
    game.erase({kSecond});
    const auto isRuledOut = [&] { return !readNotes(game.situation(Uniqueness::Assumed)).position.has({kSecond, 5}); };
    CHECK(isRuledOut());
    game.erase({kFirst});
    CHECK(!isRuledOut());
    game.undo();
    CHECK(isRuledOut());
}

TEST_CASE("The trainer tells right, unproven and false moves apart", "[play]")
{
    using enum Judgement::Outcome;
    const RatedPuzzle rated = ratedOf(kEasyLine);
    const Position position(rated.puzzle, Uniqueness::Assumed);
    const std::vector<Step> singles = stepsOnRung(position, 1, rated.solution);
    const auto solvabilityOf = [&](Candidate candidate, bool places) {
        return judge(position, rated.solution, singles, {candidate, places}).outcome;
    };
    REQUIRE(singles.size() > 1);
    CHECK(solvabilityOf(singles.back().placements.front(), true) == Right);
    CHECK(solvabilityOf({kFirst, 4}, true) == Unproven);
    const Candidate hidden = findAll(position, Technique::HiddenSingle).front().placements.front();
    const Judgement later = judge(position, rated.solution, singles, {hidden, true});
    CHECK(later.outcome == OtherStep);
    CHECK(must(later.step).technique == Technique::HiddenSingle);
    CHECK(later.stillThere == Technique::NakedSingle);
    const Candidate single = singles.front().placements.front();
    CHECK(solvabilityOf({(position.places(single.digit) & position.peers(single.cell)).first(), single.digit}, false) ==
          Right);
    CHECK(solvabilityOf({kFirst, 5}, true) == WrongDigit);
    CHECK(solvabilityOf({kFirst, 3}, true) == Blocked);
    CHECK(solvabilityOf({kFirst, 4}, false) == RemovesTruth);
}

TEST_CASE("The trainer does not praise a guess as a chain while a single is there", "[play]")
{
    int creditedRemovals = 0;
    for (int index = 0; index < 3; ++index) {
        const RatedPuzzle rated = sample({.level = Level::Beginner}, index);
        const Position position(rated.puzzle, Uniqueness::Assumed);
        const std::vector<Step> singles = stepsOnRung(position, 1, rated.solution);
        const auto isCalledAChain = [&](Attempt attempt) {
            const std::optional<Step> step = judge(position, rated.solution, singles, attempt).step;
            return step && ladderRow(step->technique).level == Level::Extreme;
        };
        for (const Cell cell : position.openCells()) {
            CHECK(!isCalledAChain({{cell, rated.solution[cell]}, true}));
            creditedRemovals += isCalledAChain({{cell, position.candidates(cell).first()}, false}) ? 1 : 0;
        }
    }
    CHECK(creditedRemovals > 0);
}

TEST_CASE("The typo finder suspects a changed digit, a moved one and a wrong sum", "[play]")
{
    const auto suspects = [](const Puzzle& puzzle, Cell cell) {
        return std::ranges::count(diagnose(puzzle).suspects(), cell) == 1;
    };
    CHECK(suspects(puzzleOf(QString(kEasyLine).replace(2, 1, "4")), at(1, 3)));
    const Diagnosis moved = diagnose(puzzleOf(QString(kEasyLine).replace(1, 2, "3.")));
    CHECK(moved.suspects().at(0) == at(1, 2));
    CHECK(moved.repairs.at(0).type == Repair::Type::Moved);

    const Puzzle killer = sample({Variant::Killer, 9, Level::Medium}).puzzle;
    std::vector<Cage> cages = killer.cages();
    ++cages[4].sum;
    CHECK(suspects(Puzzle({killer.ruleset().layout, {cages.begin(), cages.end()}}), cages[4].cells.first()));
    // Without this one, the total is no help.
    cages.back().sum = 0;
    CHECK(suspects(Puzzle({killer.ruleset().layout, {cages.begin(), cages.end()}}), cages[4].cells.first()));
    CHECK(mirrorGaps(puzzleOf(QString(kEasyLine).replace(2, 1, "."))) == CellSet{at(1, 3)});
}

TEST_CASE("A draft holds all that a puzzle of any kind has", "[play]")
{
    for (const Kind& kind : offeredKinds()) {
        if (kind.level == Level::Beginner) {
            CHECK(Draft::of(sample(kind).puzzle, {}).puzzle() == sample(kind).puzzle);
        }
    }
}

TEST_CASE("A row is shifted only if nothing is lost", "[play]")
{
    Draft entry = Draft::of(puzzleOf("1.2............."), {});
    CHECK(!entry.shiftRow(0, -1));
    CHECK(entry.shiftRow(0, 1));
    CHECK(must(entry.puzzle()) == puzzleOf(".1.2............"));
    CHECK(!entry.shiftRow(0, 1));
    entry.written.set(2, 3);
    const Draft before = entry;
    CHECK(!entry.shiftRow(0, 1));
    CHECK(entry == before);
}

TEST_CASE("The level is known without the rating, and is the same", "[play]")
{
    for (const Kind& kind : offeredKinds()) {
        const RatedPuzzle quick = withLevelOnly(sample(kind).puzzle, sample(kind).solution);
        CHECK(quick.level == sample(kind).level);
        CHECK(!quick.isFullyRated());
        CHECK(sample(kind).isFullyRated());
    }
}

TEST_CASE("Only a game without help sets a best time", "[play]")
{
    Results results{{{}, 10, 0, 1}, {{}, 20, 0, 0, true}};
    CHECK(!bestTimeOf(results, {}));
    results.push_back({{}, 30, 2});
    CHECK(bestTimeOf(results, {}) == 30);
}

TEST_CASE("Times have a median, overall and by the week", "[play]")
{
    using namespace std::chrono;
    CHECK(medianOf({9, 1, 4, 2}) == 3);
    const sys_days monday = 2026y / December / 21;
    const auto on = [](sys_days day, int time) { return Result{.milliseconds = time, .finished = day + 12h}; };
    const Results results{{{}, 99}, on(monday - days(1), 50), on(monday, 10), on(monday + days(6), 30)};
    CHECK(weeklyTimesOf(results, {}) == std::map<Day, std::int64_t>{{monday - weeks(1), 50}, {monday, 20}});
}

} // namespace nonet::test
