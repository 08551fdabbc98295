#include "core/logic/path.h"
// What notes mean, and the notes that Nonet writes.

#include "core/explain/explain.h"
#include "core/formats/cell_text.h"
#include "core/logic/finding.h"
#include "core/logic/scope.h"
#include "core/model/combinations.h"
#include "core/text/language.h"
#include "support/catch.h"
#include "support/note_styles.h"
#include "support/puzzles.h"

namespace nonet::test {
namespace {

const std::array kKinds{Kind{.level = Level::Hard}, Kind{.level = Level::Extreme},
                        Kind{Variant::Jigsaw, 9, Level::Hard}, Kind{Variant::Killer, 9, Level::Medium},
                        Kind{Variant::Classic, 6, Level::Medium}};

Situation situationOf(const Game& game)
{
    return game.situation(Uniqueness::Assumed);
}

Game gameWith(const RatedPuzzle& rated, NoteStyle style)
{
    Game game(rated);
    Random random(1);
    keepNotes(game, style, {rated.puzzle, rated.puzzle.givens()}, random);
    return game;
}

/// Whether someone who looks at the screen can see that the candidate is gone, in the way that the ground says.
bool showsOnTheBoard(const Game& game, Candidate gone, Ground::Type type)
{
    const Marks notes = game.allNotes();
    const Geometry& geometry = game.puzzle().geometry();
    const bool listed =
        notes[gone.cell].any() &&
        !(game.notes(NoteKind::Centre)[gone.cell].any() ? game.notes(NoteKind::Centre) : notes)[gone.cell].contains(
            gone.digit);
    const CellSet region = geometry.cellsOf(geometry.houseOf(gone.cell, HouseKind::Region));
    const bool markedElsewhere = !notes[gone.cell].contains(gone.digit) &&
                                 filtered(region, [&](Cell cell) { return notes[cell].contains(gone.digit); }).any();
    if (type == Ground::Type::Hint) {
        return listed || markedElsewhere;
    }
    return type == Ground::Type::CellNotes ? listed : markedElsewhere;
}

/// Every candidate that the argument needs to be gone has a ground, and the ground is real.
void checkGrounds(const Game& game, const Hint& hint)
{
    const CandidateGrid plain(game.puzzle(), game.digits());
    const Marks scope = scopeOf(hint.position, *hint.step());
    for (const Cell cell : plain.openCells()) {
        for (const Digit digit : (scope[cell] & plain.candidates(cell)) - hint.position.candidates(cell)) {
            const Ground ground = hint.grounds.of({cell, digit});
            REQUIRE(ground.type != Ground::Type::Unknown);
            if (ground.type == Ground::Type::Hint) {
                REQUIRE(std::ranges::count(ground.hint->eliminations, Candidate{cell, digit}) == 1);
            } else {
                REQUIRE(showsOnTheBoard(game, {cell, digit}, ground.type));
            }
        }
    }
}

void applyAndCheck(Game& game, const Hint& hint)
{
    const Step& step = *hint.step();
    const Marks before = game.allNotes();
    for (const Candidate gone : hint.writing->erased) {
        REQUIRE(before[gone.cell].contains(gone.digit));
    }
    const Marks centre = game.notes(NoteKind::Centre);
    REQUIRE(game.apply(step));
    REQUIRE(game.wrongCells().empty());
    if (step.eliminations.empty()) {
        return;
    }
    REQUIRE((game.allNotes() != before || game.notes(NoteKind::Centre) != centre));
    for (const Candidate gone : step.eliminations) {
        REQUIRE(showsOnTheBoard(game, gone, Ground::Type::Hint));
    }
    const Hint again = must(recallHint(situationOf(game), game.history().board().deductions.back()));
    REQUIRE(again.step()->eliminations == step.eliminations);
}

} // namespace

TEST_CASE("Right notes are never a mistake, in any style and at any point of a game", "[play]")
{
    Random random(3);
    for (const Kind& kind : kKinds) {
        const RatedPuzzle rated = sample(kind);
        walkPath(rated, [&](const Position& position, const Step&) {
            for (const NoteStyle style : kNoteStyles) {
                // Some players have made the eliminations so far, and some only go by the digits.
                Game game = Game::brought(rated, position.digits());
                keepNotes(game, style,
                          random.below(2) == 0 ? CandidateGrid(position)
                                               : CandidateGrid(rated.puzzle, position.digits()),
                          random);
                INFO("style " << static_cast<int>(style) << " in "
                              << gridText(position.digits(), kind.size).toStdString());
                REQUIRE(!findMistake(situationOf(game)));
            }
        });
    }
}

TEST_CASE("In any style, hints name real grounds, leave their result on the board and finish the game", "[play]")
{
    for (const Kind& kind : kKinds) {
        for (const NoteStyle style : kNoteStyles) {
            Random random(5);
            Game game(sample(kind));
            for (int turn = 0; !game.isSolved(); ++turn) {
                INFO("style " << static_cast<int>(style) << " in " << gridText(game.digits(), kind.size).toStdString());
                if (turn % 7 == 0) {
                    keepNotes(game, style, readNotes(situationOf(game)).position, random);
                }
                const Hint hint = must(findHint(situationOf(game)));
                REQUIRE(hint.step() != nullptr);
                checkGrounds(game, hint);
                applyAndCheck(game, hint);
            }
        }
    }
}

TEST_CASE("Snyder marks in nearly every cell are still Snyder marks", "[play]")
{
    useLanguage("en");
    const Game game = gameWith(ratedOf(kLateLine), NoteStyle::Snyder);
    CHECK(readNotes(situationOf(game)).corner == CornerMeaning::Places);
    const Hint hint = must(findHint(situationOf(game)));
    REQUIRE(hint.step() != nullptr);
    CHECK(hint.grounds.all().empty());
}

TEST_CASE("The board tells what corner notes mean, unless the player does", "[play]")
{
    const RatedPuzzle rated = sample({.level = Level::Hard});
    const auto meaningOf = [&](NoteStyle style) { return readNotes(situationOf(gameWith(rated, style))).corner; };
    CHECK(meaningOf(NoteStyle::None) == CornerMeaning::Jottings);
    CHECK(meaningOf(NoteStyle::FewCorners) == CornerMeaning::Candidates);
    CHECK(meaningOf(NoteStyle::FullCorners) == CornerMeaning::Candidates);
    CHECK(meaningOf(NoteStyle::Snyder) == CornerMeaning::Places);
    CHECK(meaningOf(NoteStyle::SnyderAndCentre) == CornerMeaning::Places);

    Game game = gameWith(rated, NoteStyle::Snyder);
    game.setHabits({.corner = CornerNotes::Candidates});
    CHECK(must(findMistake(situationOf(game))).type == Mistake::Type::MissingNote);
}

TEST_CASE("A half-written corner note gives nothing away, and is no mistake", "[play]")
{
    const RatedPuzzle rated = ratedOf(kEasyLine);
    for (const Digit digit : {4, 5}) {
        Game game(rated);
        game.toggleNote({at(1, 1)}, digit, NoteKind::Corner);
        CHECK(readNotes(situationOf(game)).grounds.all().empty());
    }
}

TEST_CASE("Wrong notes of each kind are found, and put right where they belong", "[play]")
{
    useLanguage("en");
    const RatedPuzzle rated = sample({.level = Level::Hard});
    const Position plain(rated.puzzle, Uniqueness::Unknown);
    const Marks snyder = gameWith(rated, NoteStyle::Snyder).allNotes();
    const auto otherPlaces = [&](Cell cell) {
        return plain.places(rated.solution[cell], plain.geometry().houseOf(cell, HouseKind::Region)).without(cell);
    };
    const Cell cell = filtered(plain.openCells(), [&](Cell each) {
                          return otherPlaces(each).size() > 2 && plain.candidates(each).size() > 2 &&
                                 snyder[otherPlaces(each).first()].empty();
                      }).first();
    const Digit truth = rated.solution[cell];
    const auto [style, kind, type] = GENERATE(table<NoteStyle, NoteKind, Mistake::Type>(
        {{NoteStyle::FullCorners, NoteKind::Corner, Mistake::Type::MissingNote},
         {NoteStyle::FullCentres, NoteKind::Centre, Mistake::Type::MissingNote},
         {NoteStyle::Snyder, NoteKind::Corner, Mistake::Type::MissingMark}}));
    Game game = gameWith(rated, style);
    game.toggleNote(style == NoteStyle::Snyder ? CellSet{otherPlaces(cell).first(), otherPlaces(cell).second()}
                                               : CellSet{cell},
                    truth, kind);

    const Hint hint = must(findHint(situationOf(game)));
    REQUIRE(hint.mistake() != nullptr);
    CHECK(hint.mistake()->type == type);
    CHECK(hint.mistake()->cell == cell);
    CHECK(explain(hint, Dose::Technique).text().contains("for 1 cell."));
    CHECK(game.putRight(*hint.mistake()));
    CHECK(game.notes(kind)[cell].contains(truth));
    CHECK(!findMistake(situationOf(game)));
}

TEST_CASE("Late in a game too, a true note that is taken out is a mistake", "[play]")
{
    const RatedPuzzle rated = ratedOf(kLateLine);
    const NoteStyle style = GENERATE(NoteStyle::FullCorners, NoteStyle::Snyder);
    const Game noted = gameWith(rated, style);
    for (const Cell cell : Position(rated.puzzle, Uniqueness::Unknown).openCells()) {
        const DigitSet notes = noted.allNotes()[cell];
        if (notes.size() > 1 && notes.contains(rated.solution[cell])) {
            Game game = noted;
            game.toggleNote({cell}, rated.solution[cell], NoteKind::Corner);
            CHECK(must(findMistake(situationOf(game))).cell == cell);
            // From a file it is one too, unless the rest are right as Snyder marks.
            const Situation fromFile{{rated.puzzle, {}, game.allNotes()}, rated.solution};
            Situation asMarks = fromFile;
            asMarks.progress.cornerNotes = CornerNotes::Places;
            CHECK(
                (style == NoteStyle::Snyder || findMistake(fromFile).has_value() == findMistake(asMarks).has_value()));
        }
    }
}

TEST_CASE("An unfinished list is completed, which does not give its digit away", "[play]")
{
    Game game(ratedOf(kEasyLine));
    game.toggleNote({at(1, 2)}, 5, NoteKind::Centre);
    game.toggleNote({at(1, 2)}, 4, NoteKind::Centre);
    game.toggleNote({at(1, 2)}, 4, NoteKind::Centre);
    game.putRight(must(findMistake(situationOf(game))));
    CHECK(game.allNotes()[at(1, 2)] == DigitSet{5, 7, 8});
}

TEST_CASE("A single names the note or the hint that it rests on", "[play]")
{
    useLanguage("en");
    Game game(ratedOf(kEasyLine));
    game.toggleNote({at(1, 1)}, 4, NoteKind::Centre);
    const Step single{Technique::NakedSingle, {{at(1, 1), 4}}, {}, SingleEvidence{}};
    const auto argument = [&] {
        return explain(hintAbout(single, situationOf(game), readNotes(situationOf(game))), Dose::Argument).text();
    };
    CHECK(argument().contains("Your notes rule out 5 for R1C1."));
    game.undo();
    game.apply({Technique::Pointing, {}, {{at(1, 1), 5}}});
    CHECK(game.notes(NoteKind::Centre)[at(1, 1)] == DigitSet{4});
    game.erase({at(1, 1)});
    CHECK(argument().contains("An earlier hint (Pointing) ruled out 5 for R1C1."));
}

TEST_CASE("A hint removes only what the player wrote, and says what it notes", "[play]")
{
    useLanguage("en");
    const Puzzle puzzle({{9}, {Cage{5, {0, 1}}}});
    Grid solution;
    solution.set(0, 1);
    solution.set(1, 4);
    Situation situation{{puzzle}, solution};
    situation.progress.centre[0] = {1, 2, 7};
    const NoteReading reading = readNotes(situation);
    const Step step = must(findEasiest(reading.position, Technique::Trial));
    CHECK(explain(hintAbout(step, situation, reading), Dose::Argument).conclusion ==
          "Remove 7 from R1C1. Note 3 and 4 in R1C2.");
}

TEST_CASE("Auto-fill keeps eliminations, and never doubles a note", "[play]")
{
    Game game(ratedOf(kEasyLine));
    game.toggleNote({at(1, 1)}, 4, NoteKind::Centre);
    REQUIRE(game.fillNotes(NoteKind::Corner));
    CHECK(game.notes(NoteKind::Corner)[at(1, 1)].empty());
    CHECK(game.notes(NoteKind::Centre)[at(1, 1)] == DigitSet{4});
    game.toggleNote({at(1, 2)}, 7, NoteKind::Corner);
    CHECK(!game.fillNotes(NoteKind::Corner));
    REQUIRE(game.fillNotes(NoteKind::Centre));
    CHECK(game.notes(NoteKind::Centre)[at(1, 2)] == DigitSet{4, 5, 8});
    CHECK(game.notes(NoteKind::Corner) == Marks{});

    Game snyder = gameWith(sample({.level = Level::Hard}), NoteStyle::Snyder);
    const Marks marks = snyder.notes(NoteKind::Corner);
    REQUIRE(snyder.fillNotes());
    CHECK(snyder.notes(NoteKind::Corner) == marks);
    CHECK(snyder.notes(NoteKind::Centre) == CandidateGrid(snyder.puzzle(), snyder.digits()).marks());
}

TEST_CASE("Auto-fill heeds sums unless told not to, and takes back what a wrong entry made it leave out", "[play]")
{
    const RatedPuzzle rated{Puzzle({{9}, {Cage{5, {0, 1}}, Cage{15, {3, 4, 5}}}}), ratedOf(kEasyLine).solution};
    Game game(rated);
    game.enter({3}, 9);
    game.fillNotes();
    CHECK(game.allNotes()[0] == DigitSet{1, 2, 3, 4});
    CHECK(game.allNotes()[4] == DigitSet{1, 2, 4, 5});
    game.erase({3});
    CHECK(game.allNotes()[4] == DigitSet::lowest(9));

    game.erase({0, 1});
    game.enter({8}, 1);
    game.fillNotes();
    CHECK(game.allNotes()[0] == DigitSet{2, 3});
    game.erase({8});
    CHECK(game.allNotes()[0] == DigitSet{1, 2, 3, 4});

    Game heedless(rated);
    heedless.setHabits({.heedsSums = false});
    heedless.fillNotes();
    CHECK(heedless.allNotes()[0] == DigitSet::lowest(9));
}

TEST_CASE("Combinations are excluded by the board or struck by the player, and the coach reads both", "[play]")
{
    const RatedPuzzle rated = sample({Variant::Killer, 9, Level::Medium});
    const Cage& cage = *std::ranges::find_if(rated.puzzle.cages(), [](const Cage& each) {
        return each.cells.isPair() && combinationsOf(kClassicSize, 2, each.sum).size() > 2;
    });
    const Cell cell = cage.cells.first();
    Game game(rated);
    std::vector<Combination> wrong = combinationsOf(situationOf(game), cage);
    const Strike truth{cell, rated.solution.digitsIn(cage.cells)};
    REQUIRE(std::erase_if(wrong, [&](const Combination& each) { return each.strike == truth; }) == 1);

    game.toggleStrike(wrong.front().strike);
    CHECK(!readNotes(situationOf(game)).position.candidates(cell).intersects(wrong.front().digits));
    CHECK(!findMistake(situationOf(game)));
    game.toggleStrike(truth);
    game.fillNotes();
    const Mistake mistake = must(findMistake(situationOf(game)));
    CHECK(mistake.type == Mistake::Type::StruckCombination);
    game.putRight(mistake);
    CHECK(game.progress().strikes == std::vector{wrong.front().strike});
    CHECK(!findMistake(situationOf(game)));
    CHECK(!game.allNotes()[cell].intersects(wrong.front().digits));

    game.toggleNote({cell}, rated.solution[cell], NoteKind::Centre);
    for (const Combination& combination : combinationsOf(situationOf(game), cage)) {
        CHECK(combination.fits == (combination.strike == truth));
        CHECK(combination.struck == (combination.strike == wrong.front().strike));
    }
}

TEST_CASE("A walkthrough starts from the notes, and names the earlier steps that it needs", "[play]")
{
    Game game(sample({.level = Level::Hard}));
    while (game.history().board().deductions.empty()) {
        game.apply(*must(findHint(situationOf(game))).step());
    }
    const std::vector<Candidate> done = game.history().board().deductions.front().eliminations;
    const NoteReading reading = readNotes(situationOf(game));
    const std::vector<Hint> steps = hintsAlong(reading, solvingPath(reading.position, oracleOf(game.rated().solution)));
    int references = 0;
    for (const Hint& hint : steps) {
        CHECK(!hint.position.has(done.front()));
        for (const auto& [candidate, ground] : hint.grounds.all()) {
            ++references;
            CHECK(std::ranges::count(ground.type == Ground::Type::Step ? steps.at(ground.step - 1).step()->eliminations
                                                                       : done,
                                     candidate) == 1);
        }
    }
    CHECK(references > 0);
}

} // namespace nonet::test
